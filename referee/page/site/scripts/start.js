// Runs before the page's own scripts, and gives them a referee that needs no server.

import { useLine } from "../../static/js/referee/connection.js";
import { toTheWorker, woken } from "./line.js";
import { keepForFlightMode } from "./offline.js";

useLine(toTheWorker);
// Only afterwards, so that the runtime is downloaded once, and nothing slows the first answer.
void woken().then(keepForFlightMode);
