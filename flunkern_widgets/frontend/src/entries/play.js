import { playView } from "../play/play.js";
import { tabStore } from "../transport/store.js";
import { onKernel, widget } from "../ui/widget.js";

const outbox = {
  store: tabStore,
  key: `outbox@${location.pathname}/${document.documentElement.dataset.fkGame}`,
};

export default widget((opening) => onKernel(playView, opening, { outbox }));
