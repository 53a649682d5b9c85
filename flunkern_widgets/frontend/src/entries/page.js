// A page without a session.
import { wireHeader } from "../page/header.js";
import { offerLastGame } from "../page/resume.js";

wireHeader();
offerLastGame();
