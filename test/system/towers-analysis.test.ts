import { describeSecrecy } from "../games/secrecy.js";

describeSecrecy("timed", ["/analyze", "/analyze match:ID", "/game hint match:ID"], 3);
