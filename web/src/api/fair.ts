import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils";
import { recall, remember } from "../shared/memory";
import { isThrow } from "./isThrow";
import type { AnyView, Schemas, TableView } from "./types";

const GAMES_REMEMBERED = 20;
const UNBIASED = 252;

/** What this browser saw and sent, which the server cannot change afterwards. */
interface Witness {
  id: string;
  commitment: string;
  /** How many throws there had been when it first saw the hash. */
  cameAt: number;
  /** Each entropy, with how many throws came before the one that must hold it. */
  sent: [throws: number, entropy: string][];
}

const witnesses = () => recall<Witness[]>("witness", []);
const witnessOf = (id: string) => witnesses().find((witness) => witness.id === id);

export function noteCommitment({ id, commitment, throws }: AnyView) {
  if (!commitment || witnessOf(id)) return;
  remember("witness", [
    ...witnesses().slice(1 - GAMES_REMEMBERED),
    { id, commitment, cameAt: throws, sent: [] },
  ]);
}

export const newEntropy = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

/** `answer` is the view after the request, which other tables' throws may have overtaken. */
export function noteEntropy(answer: AnyView, hasThrown: boolean, entropy: string) {
  const { id } = answer;
  const throws = answer.throws - Number(hasThrown);
  remember(
    "witness",
    witnesses().map((witness) =>
      witness.id === id ? { ...witness, sent: [...witness.sent, [throws, entropy]] } : witness,
    ),
  );
}

function bigEndian(number: number) {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, number);
  return bytes;
}

function diceOf(seed: string, pool: Uint8Array, throwsBefore: number, count: number) {
  const bytes: number[] = [];
  for (let block = 0; bytes.length < count; block++) {
    const drawn = hmac(
      sha256,
      utf8ToBytes(seed),
      concatBytes(pool, bigEndian(throwsBefore), bigEndian(block)),
    );
    bytes.push(...drawn.filter((byte) => byte < UNBIASED));
  }
  return bytes.slice(0, count).map((byte) => (byte % 6) + 1);
}

export interface Finding {
  /** Left out when it could not be checked. */
  holds?: boolean;
  text: string;
}

/** The scheme of docs/fair-dice.md, worked in the browser itself. */
export function checkDice(view: TableView, record: Schemas["Record"]): Finding[] {
  const { id } = view;
  const { seed } = record;
  if (!seed) {
    const wasPromised = Boolean(witnessOf(id));
    return [
      wasPromised
        ? { holds: false, text: "The table did not reveal its seed." }
        : { text: "This game was stored without a seed, so its dice cannot be checked." },
    ];
  }
  const witness = witnessOf(id);
  const throws = (record.moves ?? []).filter((move) => isThrow(view, move));
  let pool: Uint8Array = new Uint8Array(32);
  const wrong = throws.findIndex((move, before) => {
    for (const entropy of move.entropy ?? []) pool = sha256(concatBytes(pool, utf8ToBytes(entropy)));
    return diceOf(seed, pool, before, move.dice?.length ?? 0).join() !== move.dice?.join();
  });
  const matches = bytesToHex(sha256(utf8ToBytes(seed))) === (witness?.commitment ?? record.commitment);
  // What was sent after the last throw had no throw to go into.
  const sent = witness?.sent.filter(([before]) => before < throws.length) ?? [];
  const ignored = sent.filter(([before, entropy]) => !throws[before]?.entropy?.includes(entropy)).length;
  const when = !witness
    ? "in the record"
    : witness.cameAt
      ? `that this browser saw after throw ${witness.cameAt}`
      : "that this browser saw before the first throw";

  return [
    { holds: matches, text: `The seed ${matches ? "matches" : "does not match"} the hash ${when}.` },
    wrong < 0
      ? { holds: true, text: `All ${throws.length} throws follow from the seed.` }
      : { holds: false, text: `Throw ${wrong + 1} does not follow from the seed.` },
    !sent.length
      ? { text: "This browser sent no randomness of its own." }
      : {
          holds: !ignored,
          text: ignored
            ? `${ignored} of this browser’s ${sent.length} random numbers were left out.`
            : "This browser’s own randomness went in every time.",
        },
  ];
}
