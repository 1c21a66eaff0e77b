import { catalogue } from "../core/text.js";

export const say = catalogue("screenshots", {
  notAPicture: "That file is not a PNG, JPEG or WebP picture.",
  damagedPicture: "That picture is damaged and cannot be opened.",
  hugePicture:
    "That picture is {{width}}×{{height}} pixels, and the limit is {{limit}} million. Crop it to the game.",
});
