import { useRemembered } from "../../shared/memory";

/** The names of those who have turned the tutor on, on this device. */
export const useTutored = () => useRemembered<string[]>("tutored", []);
