import { useState } from "preact/hooks";
import type { Person, Player } from "../engine/api.ts";
import { attempt, useAnswer } from "../engine/engine.ts";
import { Confirm, Dialog } from "../parts/Dialog.tsx";
import { Entry } from "../parts/Fields.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Row } from "../parts/Row.tsx";
import { Screen, type WayBack } from "../parts/Screen.tsx";
import { say, tell } from "../shell/messages.ts";

const report = (lines?: string[]) => lines && tell(lines.join(" "));

export function AddPlayer() {
  return (
    <Entry
      label="A new player's name"
      action="Add"
      onEnter={(name, refuse) => attempt("add_player", { name }, refuse) && say(`Added ${name}.`)}
    />
  );
}

/** Makes one player of this one and another, who may be known only from imported games. */
function Joining({ player, onClose }: { player: Player; onClose(): void }) {
  const others = useAnswer("everyone", {}).filter(({ id }) => id !== player.id);
  const [other, setOther] = useState<Person | null>(null);
  if (other) {
    const join = () => report(attempt("join_players", { label: other.label, id: player.id }));
    return (
      <Confirm
        title={`Is ${other.called} ${player.called}?`}
        action="Join them"
        onConfirm={join}
        onClose={onClose}
      >
        They become one player, with all the games of both. To part them again, each game must be
        moved by itself.
      </Confirm>
    );
  }
  return (
    <Dialog title={`Who else is ${player.called}?`} onClose={onClose}>
      {others.map((it) => (
        <button key={it.label} type="button" class="button" onClick={() => setOther(it)}>
          {it.called}
        </button>
      ))}
      {!others.length && <p>There is nobody else here.</p>}
    </Dialog>
  );
}

function Editing({ player, onClose }: { player: Player; onClose(): void }) {
  const [removing, setRemoving] = useState(false);
  const [joining, setJoining] = useState(false);
  const { id, called } = player;
  if (joining) return <Joining player={player} onClose={onClose} />;
  if (removing) {
    const remove = () => attempt("remove_player", { id }) === null && say(`Removed ${called}.`);
    return (
      <Confirm title={`Remove ${called}?`} action="Remove" onConfirm={remove} onClose={onClose}>
        Their games are kept, and you can bring them back from this page.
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
      <button type="button" class="button" onClick={() => setJoining(true)}>
        Join with another player
      </button>
      {player.removable && (
        <button type="button" class="button" onClick={() => setRemoving(true)}>
          Remove this player
        </button>
      )}
    </Dialog>
  );
}

export function Players({ back }: { back?: WayBack }) {
  const { players, full, removed } = useAnswer("players", {});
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
      {removed.length > 0 && (
        <section class="card list">
          <h2>Removed</h2>
          {removed.map((label) => (
            <Row
              key={label}
              icon="undo"
              title={label}
              end={<span class="chip">Bring back</span>}
              to={() => report(attempt("bring_back", { label }))}
            />
          ))}
        </section>
      )}
      {editing && <Editing player={editing} onClose={() => setEditing(null)} />}
    </Screen>
  );
}
