import { api } from "../api/client";
import { useFetched } from "../api/useFetched";
import { IS_POCKET } from "./edition";

export const isOnlyHere = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

/** The addresses by which another device can open this page, the likeliest first. */
export function useOrigins(): string[] | undefined {
  const known = useFetched(api.addresses, null);
  return known && [...new Set([...(isOnlyHere ? [] : [location.origin]), ...known])];
}

export const useShareableOrigin = () => useOrigins()?.[0] ?? location.origin;

/** The first screen's address, as another device would open it. */
export const useShareableAddress = IS_POCKET
  ? () => location.origin + location.pathname
  : () => `${useShareableOrigin()}/`;
