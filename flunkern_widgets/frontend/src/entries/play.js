export { room as default } from "../play/play.js";
