export { fixerPlayer } from "./players/fixer";
export { modelPlayer } from "./players/model";
export { play } from "./players/play";
export { serve } from "./server";
