// A student's page. It has no kernel: the components that widgets use run on a WebSocket.
import { Awake } from "../awake.js";
import { Link } from "../classroom/link.js";
import { Identity } from "../classroom/phone/identity.js";
import { Student } from "../classroom/phone/student.js";
import { mount } from "../host.js";
import { followLanguage, followTheme } from "../page/preferences.js";

followLanguage();
followTheme();
new Awake();

const identity = new Identity();
identity.keep(document.documentElement.dataset.fkCode || identity.code);
const link = new Link({
  path: "join/socket",
  hello: () => (identity.code ? { type: "hello", code: identity.code, token: identity.token } : null),
  resends: true,
  get: (name) => (name === "_texts" ? document.getElementById("fk-texts")?.textContent : null),
});
const el = /** @type {HTMLElement} */ (document.getElementById("fk-cells"));
mount((host) => new Student(host, link, identity), link, el);
