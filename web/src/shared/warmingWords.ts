import { createContext } from "preact";

/** What the pocket edition's engine is doing, until it is ready. */
export const WarmingWords = createContext("");
