/** The pocket edition has its tables in this browser, and so no rooms. */
export const IS_POCKET = import.meta.env.MODE === "pocket";
