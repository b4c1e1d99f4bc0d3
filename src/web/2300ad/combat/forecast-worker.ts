import { combat } from "../../../games/2300ad/combat/combat.ts";
import { serveForecasts } from "../../fight/serve-forecasts.ts";

serveForecasts(combat);
