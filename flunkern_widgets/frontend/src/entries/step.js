import { stepView } from "../course/step.js";
import { onSession, widget } from "../ui/widget.js";

export default widget((opening) => onSession(stepView, opening));
