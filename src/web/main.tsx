import { render } from "preact";
import { App } from "./frame/app.tsx";
import { mountNotices } from "./parts/notices.tsx";

const root = document.getElementById("app");
if (!root) throw new Error("The page has no root.");
mountNotices();
render(<App />, root);

// Fonts wait for the first paint, so that they never hold it up.
requestAnimationFrame(() => setTimeout(() => import("./skins/fonts.ts")));
