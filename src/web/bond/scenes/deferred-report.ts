import { deferred } from "../../parts/deferred.tsx";

export const SceneReport = deferred(() => import("./report.tsx").then((module) => module.Report));
