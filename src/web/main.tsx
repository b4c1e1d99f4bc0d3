import { render } from "preact";
import { watchArrivals } from "./files/arrivals.ts";
import { App } from "./frame/app.tsx";
import { mountNotices } from "./parts/notices.tsx";
import "./skins/fonts.ts";

const root = document.getElementById("app");
if (!root) throw new Error("The page has no root.");
mountNotices();
watchArrivals();
render(<App />, root);
