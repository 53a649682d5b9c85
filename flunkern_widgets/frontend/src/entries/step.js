import { stepView } from "../course/step.js";
import { onKernel, widget } from "../ui/widget.js";

export default widget((opening) => onKernel(stepView, opening));
