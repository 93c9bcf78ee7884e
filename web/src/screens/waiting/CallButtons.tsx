import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { Face, portraitOf } from "../../shared/Face";
import { Icon } from "../../shared/Icon";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { SHIELD_MS } from "../../shared/shield";
import { toast } from "../../shared/Toasts";
import { CALLS, isMine, type Says, whoSays, wordFor } from "./calls";
import "./waiting.css";

const NO_RISK = "No risky roll is coming yet.";

/** "Safe!" and its opposite, for those on this device who are not rolling. They stay put between rolls. */
export function CallButtons({ view, act }: { view: TableView; act: Act }) {
  const [switches, setSwitches] = useState(0);
  const { forecasts } = view;
  const own = forecasts?.callers.filter((name) => isMine(name, view)) ?? [];
  const by = own[switches % own.length];
  if (!forecasts || !by) return null;

  const call = (says: Says) =>
    forecasts.open ? act(() => api.forecast(view, by, says), "aside") : toast(NO_RISK);
  return (
    <div class="call-buttons">
      <p>{forecasts.open ? forecasts.question : NO_RISK}</p>
      {own.length > 1 && (
        <button
          type="button"
          class="icon-button"
          aria-label={`Calling for ${by}: switch player`}
          onClick={() => setSwitches(switches + 1)}
        >
          <Face portrait={portraitOf(by, view.seats)} />
        </button>
      )}
      {CALLS.map((says) => (
        <ShieldedButton
          key={says}
          class={`button${forecasts.open ? "" : " unavailable"}`}
          data-says={says}
          aria-pressed={forecasts.waiting[by] === says}
          shieldMs={SHIELD_MS.handover}
          unavailable={!forecasts.open}
          onPress={() => call(says)}
        >
          {forecasts.waiting[by] === says && <Icon name="check" />}
          {wordFor(says, forecasts)}
          <span class="call-faces">
            {whoSays(says, forecasts).map((name) => (
              <Face key={name} portrait={portraitOf(name, view.seats)} />
            ))}
          </span>
        </ShieldedButton>
      ))}
    </div>
  );
}
