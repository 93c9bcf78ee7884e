import { Icon } from "../../shared/Icon";
import { useRemembered } from "../../shared/memory";
import { Row } from "../../shared/Row";
import { Switch } from "../../shared/Switch";
import { greet } from "../../shared/speech/speaker";
import { useVoice, useVoiceSwitch } from "../../shared/speech/useVoice";
import { drawbackOf } from "../../shared/speech/voices";

const TITLE = "Call the game aloud";
const NO_VOICE =
  "This browser has no voices. Let another device do it, or add a voice in this one’s settings.";

export function VoiceSwitch() {
  const [isOn, setOn] = useVoiceSwitch();
  const [isMuted, setMuted] = useRemembered("muted", false);
  const voice = useVoice();
  if (!voice) return <Row picture={<Icon name="muted" />} title={TITLE} detail={NO_VOICE} />;

  function change(on: boolean) {
    setOn(on);
    if (!on) return;
    setMuted(false);
    greet();
  }
  const whileMuted = isOn ? "Silent until you turn the sound on." : "This turns the sound on too.";
  const detail = isMuted
    ? whileMuted
    : (drawbackOf(voice) ?? "This device says what happens, and who is up.");
  return (
    <li class="row-line">
      <Switch icon="sound" title={TITLE} detail={detail} on={isOn} onChange={change} />
    </li>
  );
}
