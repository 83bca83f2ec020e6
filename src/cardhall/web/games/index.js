/** @import { Layout } from "../lib/types.js" */
import { euchre } from "./euchre.js";
import { hearts } from "./hearts.js";
import { ohHell } from "./oh-hell.js";
import { okey, okey101 } from "./okey/index.js";
import { sevens } from "./sevens.js";
import { spades } from "./spades.js";

/** @type {Record<string, Layout>} */
export const LAYOUTS = { euchre, "oh-hell": ohHell, spades, sevens, okey101, okey, hearts };
