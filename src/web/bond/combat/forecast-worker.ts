import { combat } from "../../../games/bond/combat/combat.ts";
import { serveForecasts } from "../../fight/serve-forecasts.ts";

serveForecasts(combat);
