import { describeSecrecy } from "./secrecy.js";

const PRYING = [
  "/game show",
  "/game list",
  "/game replay match:ID",
  "/game export match:ID",
  "/game export",
  "/game undo",
  "/move red:warden@centre match:ID",
  "/move red:shade@centre match:ID",
  "/mydata export",
];

describeSecrecy("timed", PRYING, 3);
describeSecrecy("untimed", PRYING, 3);
