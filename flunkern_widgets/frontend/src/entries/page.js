// A page without a session.
import { wireHeader } from "../page/header.js";
import { offerLastGame } from "../page/resume.js";

wireHeader();
offerLastGame();
// "Back" may bring the page out of the browser's memory.
addEventListener("pageshow", offerLastGame);
