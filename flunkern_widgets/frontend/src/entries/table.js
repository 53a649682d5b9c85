import { widget } from "../host.js";
import { Table } from "../table.js";

export default widget((host) => new Table(host));
