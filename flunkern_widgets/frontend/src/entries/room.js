export { room as default } from "../room.js";
