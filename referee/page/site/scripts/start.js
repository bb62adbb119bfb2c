// Runs before the page's own scripts, and gives them a referee that needs no server.

import { useTransport } from "../../static/js/referee/connection.js";
import { keepForFlightMode } from "./offline.js";
import { readyWorker, sendToWorker } from "./transport.js";

useTransport(sendToWorker);
// Storing waits until the worker runs. Python is then downloaded only once, and the first answer
// does not have to share the network.
void readyWorker().then(keepForFlightMode);
