import { playView } from "../play/play.js";
import { tabStore } from "../transport/store.js";
import { onSession, widget } from "../ui/widget.js";

const outbox = {
  store: tabStore,
  key: `outbox@${location.pathname}/${document.documentElement.dataset.fkGame}`,
};

export default widget((opening) => onSession(playView, opening, { outbox }));
