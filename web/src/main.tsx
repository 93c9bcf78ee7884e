import { render } from "preact";
import "./theme.css";
import { App } from "./App";
import { takeKeyFromAddress } from "./api/credentials";

takeKeyFromAddress();
render(<App />, document.getElementById("app") as HTMLElement);
