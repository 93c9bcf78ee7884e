import { render } from "preact";
import "./theme.css";
import { App } from "./App";
import { restoreCredentials, takeKeyFromAddress } from "./api/credentials";
import { whenSupported } from "./whenSupported";

whenSupported(async () => {
  takeKeyFromAddress();
  await restoreCredentials();
  render(<App />, document.getElementById("app") as HTMLElement);
});
