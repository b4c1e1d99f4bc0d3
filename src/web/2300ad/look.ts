import type { Look } from "../skins/looks.ts";
import { OrbitArt } from "./art.tsx";
import "./skin.css";

export const look: Look = {
  genre: "Hard science fiction",
  pitch: "Ordinary people, a long way from Earth, in an action film.",
  Art: OrbitArt,
};
