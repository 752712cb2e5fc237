import { peopleScenes } from "./people-scenes";
import { siteScenes } from "./site-scenes";
import { studioScenes } from "./studio-scenes";
import { tableScenes } from "./table-scenes";
import { tournamentScenes } from "./tournament-scenes";

/** Every screen of the client, in each state that looks different. */
export const SCENES = [...siteScenes, ...tableScenes, ...peopleScenes, ...studioScenes, ...tournamentScenes];
