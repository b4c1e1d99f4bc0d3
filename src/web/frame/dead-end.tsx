import type { VNode } from "preact";
import { Button } from "../parts/button.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/section.tsx";

interface DeadEndProps {
  readonly title: string;
  readonly text: string;
  readonly way?: { readonly label: string; readonly href: string };
}

/** Says why there is nothing at this address, and offers a way on. */
export function DeadEnd({ title, text, way = { label: "Home", href: "#/" } }: DeadEndProps): VNode {
  return (
    <Screen title={title}>
      <Empty text={text}>
        <div class="cluster">
          <Button variant="primary" href={way.href}>
            {way.label}
          </Button>
          <Button onClick={() => location.reload()}>Try again</Button>
        </div>
      </Empty>
    </Screen>
  );
}
