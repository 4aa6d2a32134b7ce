import { useState } from "preact/hooks";
import type { Player } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Confirm, Dialog } from "../parts/Dialog.tsx";
import { Entry } from "../parts/Fields.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Row } from "../parts/Row.tsx";
import { Screen, type WayBack } from "../parts/Screen.tsx";
import { say } from "../shell/messages.ts";

export function AddPlayer() {
  return (
    <Entry
      label="A new player's name"
      action="Add"
      onEnter={(name, refuse) => attempt("add_player", { name }, refuse) && say(`Added ${name}.`)}
    />
  );
}

function Editing({ player, onClose }: { player: Player; onClose(): void }) {
  const [removing, setRemoving] = useState(false);
  const { id, called } = player;
  if (removing) {
    const remove = () => attempt("remove_player", { id }) === null && say(`Removed ${called}.`);
    return (
      <Confirm title={`Remove ${called}?`} action="Remove" onConfirm={remove} onClose={onClose}>
        Their history, streak, bests and unfinished games go too. To keep their games, first play as
        them and export from Settings.
      </Confirm>
    );
  }
  return (
    <Dialog title={called} onClose={onClose}>
      <Entry
        label="Name"
        action="Save"
        initial={player.name}
        onEnter={(name, refuse) =>
          attempt("rename_player", { id, name }, refuse) === null && onClose()
        }
      />
      {player.removable && (
        <button type="button" class="button" onClick={() => setRemoving(true)}>
          Remove this player
        </button>
      )}
    </Dialog>
  );
}

export function Players({ back }: { back?: WayBack }) {
  const { players, full } = useAnswer("players", {});
  const [editing, setEditing] = useState<Player | null>(null);
  return (
    <Screen title="Players" back={back}>
      <p class="quiet">Each player has their own Daily, streak and bests on this device.</p>
      <section class="card list">
        {players.map((player) => (
          <div key={player.id} class="spread">
            <Row
              icon="person"
              title={player.called}
              end={
                <span class={player.playing ? "badge" : "chip"}>
                  {player.playing ? "You" : "Switch"}
                </span>
              }
              to={() =>
                attempt("play_as", { id: player.id }) === null &&
                say(`Playing as ${player.called}.`)
              }
            />
            <button
              type="button"
              class="round"
              aria-label={`Edit ${player.called}`}
              onClick={() => setEditing(player)}
            >
              <Icon name="pencil" />
            </button>
          </div>
        ))}
      </section>
      <section class="card">{full ? <p>There is no room for more.</p> : <AddPlayer />}</section>
      {editing && <Editing player={editing} onClose={() => setEditing(null)} />}
    </Screen>
  );
}
