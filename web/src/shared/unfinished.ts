/** The pocket edition's newest unfinished game, for the first screen while the engine warms up. */

import { recall, remember } from "./memory";

export const noteUnfinished = (id?: string) => remember("unfinished", id ?? null);
export const notedUnfinished = () => recall<string | null>("unfinished", null);
