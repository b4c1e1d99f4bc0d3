export { go, hrefTo } from "../address.ts";
export { useHistory } from "./history.ts";
export { RealDiceToggle } from "./real-dice.tsx";
export { amend, edit, type Sent, send, undo } from "./send.ts";
export { type AtTable, characterProps, sheetOf, useLog, useTable } from "./table.ts";
export { UndoButton } from "./undo-button.tsx";
