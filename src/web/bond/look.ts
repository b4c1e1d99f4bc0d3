import type { Look } from "../skins/looks.ts";
import { TitleArt } from "./art.tsx";
import "./skin.css";

export const look: Look = {
  genre: "Espionage",
  pitch: "Fast cars, high stakes and a dinner jacket. Plays Classified too.",
  hasPacks: true,
  Art: TitleArt,
};
