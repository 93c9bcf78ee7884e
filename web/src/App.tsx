import { Home } from "./screens/home/Home";
import { Learn } from "./screens/learn/Learn";
import { TableScreen } from "./screens/table/TableScreen";
import { usePath } from "./shared/navigation";
import { Toasts } from "./shared/Toasts";

export function App() {
  const path = usePath();
  const gameId = path.match(/^\/game\/([^/]+)/)?.[1];
  return (
    <>
      {gameId ? <TableScreen key={gameId} id={gameId} /> : path === "/learn" ? <Learn /> : <Home />}
      <Toasts />
    </>
  );
}
