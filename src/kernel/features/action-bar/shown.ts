/** Each user can hide the bar. */
import { userSetting } from "../../utils/index.ts";

export const barShown = userSetting<boolean>("actionBar", true);
