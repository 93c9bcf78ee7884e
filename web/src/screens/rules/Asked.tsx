import { useEffect, useRef } from "preact/hooks";
import type { Answers, Schemas } from "../../api/types";
import { SmallDice } from "../../shared/Die";
import { Icon } from "../../shared/Icon";
import { NumberField } from "./NumberField";

type Option = Schemas["OptionView"];
type Chosen = Answers[string];

interface Props {
  question: Schemas["Question"];
  chosen: Chosen;
  /** `isWhole` says that there is nothing more to tick or type. */
  onAnswer(chosen: Chosen, isWhole: boolean): void;
  onEnter(): void;
}

/** One question's dice and options. */
export function Asked({ question, chosen, onAnswer, onEnter }: Props) {
  const { takes_many: takesMany, problem } = question;
  // What was typed comes back with its option.
  const typed = useRef<Chosen>({});
  Object.assign(typed.current, chosen);
  const valuesOf = ({ id, blanks }: Option) =>
    blanks.map(({ usual }, place) => typed.current[id]?.[place] ?? String(usual));
  const choose = (option: Option, values: string[], isWhole: boolean) =>
    onAnswer({ ...(takesMany && chosen), [option.id]: values }, isWhole);

  // Blanks appear under their option, which may be the last in sight.
  const tapped = useRef<HTMLElement | null>(null);
  useEffect(() => {
    tapped.current?.scrollIntoView({ block: "nearest" });
  }, [Object.keys(chosen).join()]);

  function tap(option: Option, button: HTMLElement) {
    tapped.current = button.parentElement;
    const { [option.id]: isChosen, ...others } = chosen;
    if (takesMany && isChosen) onAnswer(others, false);
    else choose(option, valuesOf(option), !takesMany && !option.blanks.length);
  }

  return (
    <>
      {question.pictures.length > 0 && (
        <p class="pictures" data-count={question.pictures.length}>
          {question.pictures.map((dice) => (
            <SmallDice key={dice.join()} dice={dice} />
          ))}
        </p>
      )}
      {question.detail && <p class="idle">{question.detail}</p>}
      <ul class="answers" data-many={takesMany}>
        {question.options.map((option) => {
          const { id, label, detail, dice, blanks } = option;
          return (
            <li key={id} data-chosen={id in chosen} data-wrong={problem?.option === id}>
              <button
                type="button"
                class="row"
                aria-pressed={id in chosen}
                onClick={(event) => tap(option, event.currentTarget)}
              >
                <i class="mark">{id in chosen && <Icon name="check" />}</i>
                <span>
                  <strong>{label}</strong>
                  {detail && <small>{detail}</small>}
                  {dice.length > 0 && <SmallDice dice={dice} />}
                </span>
              </button>
              {id in chosen && blanks.length > 0 && (
                // biome-ignore lint/a11y/noStaticElementInteractions: it hears Enter from its fields
                <div class="parts" onKeyDown={({ key }) => key === "Enter" && onEnter()}>
                  {blanks.map((blank, place) => (
                    <div key={blank.label}>
                      <span aria-hidden="true">{blank.label}</span>
                      <NumberField
                        label={blank.label}
                        value={valuesOf(option)[place]}
                        marks={
                          problem?.option === id && problem.blank === place ? { "aria-invalid": true } : {}
                        }
                        onChange={(value) =>
                          choose(
                            option,
                            valuesOf(option).map((old, at) => (at === place ? value : old)),
                            false,
                          )
                        }
                      />
                    </div>
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
