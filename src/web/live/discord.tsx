import { Link2, Unlink2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { discord } from "../../client/doors.ts";
import type { DiscordChange, DiscordStatus } from "../../client/protocol.ts";
import { announce, Button, Problems, Section, showProblems, Tag, TextField } from "../parts/parts.ts";
import { useTable } from "../seat/seat.ts";
import { accessTo } from "./access.ts";

const HOW = "In Discord, open the channel's settings, then Integrations, Webhooks, New Webhook and Copy Webhook URL.";

/** The game master's way to send the table's public rolls to a Discord channel. */
export function DiscordSection(): VNode {
  const { id } = useTable();
  const [status, setStatus] = useState<DiscordStatus>();
  const [address, setAddress] = useState("");
  const [fault, setFault] = useState<string>();
  const [isAsking, setAsking] = useState(false);

  async function ask(change?: DiscordChange): Promise<void> {
    setAsking(true);
    const answer = await discord(accessTo(id), id, change);
    setAsking(false);
    if (!answer.ok) return change?.type === "connect" ? setFault(answer.problems[0]?.message) : showProblems(answer);
    setStatus(answer.value);
    setAddress("");
    if (change) announce(answer.value.connected ? "Connected to Discord" : "Disconnected from Discord");
  }
  useEffect(() => void ask(), []);

  function connect(event: Event): void {
    event.preventDefault();
    setFault(undefined);
    if (!isAsking) void ask({ type: "connect", address });
  }
  return (
    <Section
      title="Discord"
      aside={status?.connected && <Tag tone="accent">Connected</Tag>}
      hint="Every roll that the whole table can see appears in a channel. Secret rolls and whispers never do."
    >
      {status?.trouble && <Problems reminders={[{ message: status.trouble }]} />}
      {status?.connected && (
        <div>
          <Button icon={Unlink2} onClick={() => ask({ type: "disconnect" })}>
            Disconnect
          </Button>
        </div>
      )}
      {status?.connected === false && (
        <form class="stack" onSubmit={connect}>
          <TextField
            label="Webhook address"
            placeholder="https://discord.com/api/webhooks/…"
            hint={HOW}
            maxLength={500}
            value={address}
            error={fault}
            onInput={setAddress}
          />
          <div>
            <Button submit icon={Link2}>
              {isAsking ? "Connecting…" : "Connect"}
            </Button>
          </div>
        </form>
      )}
    </Section>
  );
}
