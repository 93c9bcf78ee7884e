import { api } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { isInLobby, standing } from "../history/Games";

export function Resume() {
  const game = useFetched(() => api.games("over=false&limit=10"), null)?.find((one) => !one.look_only);
  return game ? (
    <button type="button" class="button resume" onClick={() => go(`/game/${game.id}`)}>
      <span>
        {isInLobby(game) ? "Back to your room" : "Resume your game"}
        <small class="clipped">
          {game.game !== "zilch" && `${game.title} · `}
          {standing(game)}
        </small>
      </span>
      <Icon name="next" />
    </button>
  ) : null;
}
