/** Keys and values in IndexedDB, for `zilch/pocket/key_values.py`. Each call is one transaction. */

import { type IDBPDatabase, openDB } from "idb";

type Values = Record<string, string | null>;

const FORMAT = 1;
const ROWS = "rows";
const TROUBLES: Record<string, string> = {
  QuotaExceededError:
    "This device’s storage is full, so nothing was changed. Make some room, and the game goes on.",
  VersionError:
    "Your games were stored by a newer Zilch. Close all its tabs, and open it again with the internet on.",
};
const REFUSED =
  "This browser will not store Zilch’s games just now, so nothing was changed. A private window may be the cause.";

let opened: Promise<IDBPDatabase> | undefined;

function forgetConnection() {
  opened?.then(
    (database) => database.close(),
    () => {},
  );
  opened = undefined;
}

async function inDatabase<Outcome>(work: (database: IDBPDatabase) => Promise<Outcome>) {
  try {
    opened ??= openDB("zilch", FORMAT, {
      upgrade: (database) => database.createObjectStore(ROWS),
      blocking: forgetConnection,
      terminated: forgetConnection,
    });
    return await work(await opened);
  } catch (error) {
    // Safari can lose its connection while a phone sleeps, and only a new one works again.
    forgetConnection();
    throw new Error(TROUBLES[(error as Error).name] ?? REFUSED);
  }
}

export const get = (keys: string[]) =>
  inDatabase((database) => {
    const { store } = database.transaction(ROWS);
    return Promise.all(keys.map(async (key) => (await store.get(key)) ?? null));
  });

export const between = (first: string, last: string) =>
  inDatabase(async (database) => {
    if (first > last) return [];
    const [{ store }, range] = [database.transaction(ROWS), IDBKeyRange.bound(first, last)];
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, place) => [key, values[place]]);
  });

export const swap = (expected: Values, changes: Values) =>
  inDatabase(async (database) => {
    const transaction = database.transaction(ROWS, "readwrite", { durability: "strict" });
    const { store, done } = transaction;
    async function write() {
      const found = await Promise.all(Object.keys(expected).map((key) => store.get(key)));
      if (Object.values(expected).some((value, place) => value !== (found[place] ?? null))) return false;
      await Promise.all(
        Object.entries(changes).map(async ([key, value]) =>
          value === null ? store.delete(key) : store.put(value, key),
        ),
      );
      return true;
    }
    function takeBack(error: Error): never {
      // A request that fails aborts the rest by itself, but one that throws does not.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
    return (await Promise.all([write().catch(takeBack), done]))[0];
  });
