import { Coach } from "./screens/coach/Coach";
import { Review } from "./screens/coach/Review";
import { PastEvening } from "./screens/evening/Night";
import { History } from "./screens/history/History";
import { Home } from "./screens/home/Home";
import { KeepScore } from "./screens/home/KeepScore";
import { Learn } from "./screens/learn/Learn";
import { Print } from "./screens/print/Print";
import { EnterCode, Join } from "./screens/room/Join";
import { Take } from "./screens/room/Take";
import { Tv } from "./screens/room/Tv";
import { TableScreen } from "./screens/table/TableScreen";
import { Progress } from "./screens/teacher/Progress";
import { Puzzles } from "./screens/teacher/Puzzles";
import { usePath } from "./shared/navigation";
import { Toasts } from "./shared/Toasts";

function screenAt(path: string) {
  const [, page, argument] = path.split("/");
  if (page === "game" && argument) return <TableScreen key={argument} id={argument} />;
  if (page === "join" && argument) return <Join key={argument} code={argument} />;
  if (page === "tv" && argument) return <Tv key={argument} code={argument} />;
  if (page === "join" || page === "tv") return <EnterCode page={page} />;
  if (page === "review" && argument) return <Review id={argument} />;
  if (page === "evening" && argument) return <PastEvening key={argument} id={argument} />;
  if (page === "score") return <KeepScore />;
  if (page === "coach") return <Coach />;
  if (page === "puzzles") return <Puzzles />;
  if (page === "progress") return <Progress />;
  if (page === "history") return <History />;
  if (page === "print") return <Print key={argument} what={argument} />;
  if (page === "take") return <Take />;
  return page === "learn" ? <Learn game={argument || undefined} /> : <Home />;
}

export function App() {
  return (
    <>
      {screenAt(usePath())}
      <Toasts />
    </>
  );
}
