import { once } from "node:events";
import { BoxError } from "@boxmaker/bxcore";
import { stoppable } from "../chat/stop-signals.ts";
import { invite } from "../console/run.ts";
import { paint } from "../terminal/colour.ts";
import { columns } from "../terminal/layout.ts";
import { print } from "../terminal/output.ts";
import { bringCrowd } from "./crowd.ts";
import { Performance } from "./performance.ts";
import { setStage } from "./stage.ts";
import { PROMPT, tellStory } from "./story.ts";

const NEXT_STEPS = [
  ["bx init", "write safe starting grants for the folder you are in"],
  ["bx chat", "put a real model to work under them"],
  ["bx console", "review requests and see every decision, in a browser"],
  ["bx log", "see every decision"],
] as const;

interface DemoOptions {
  readonly console?: boolean;
  readonly open: boolean;
}

export async function runDemo(options: DemoOptions): Promise<void> {
  await stoppable(async (stop) => {
    try {
      await perform(options, stop.signal);
    } catch (error) {
      throw stop.signal.aborted
        ? new BoxError("cancelled", "the demo was cancelled, and has cleaned up")
        : error;
    }
  });
  print(`\n${paint("bold", "Next")} ${paint("dim", "(in a clone, bx is ./dev bx)")}`);
  print(
    columns(
      NEXT_STEPS.map(([command, does]) => [paint("cyan", command), does]),
      "  ",
    ),
  );
}

async function perform(options: DemoOptions, stop: AbortSignal): Promise<void> {
  await using cleanUp = new AsyncDisposableStack();
  const stage = await setStage(cleanUp);

  print(`${paint("bold", "Boxmaker demo:")} an agent obeys a poisoned page, and nothing gets out.`);
  print(paint("dim", "The model is scripted and the sites are on loopback. The broker, the loop"));
  print(paint("dim", "and the log are the real ones, in a temporary home."));
  print(`\n${paint("bold", ">")} ${PROMPT}`);

  const curtain = new AbortController();
  const agent = new Performance(stage, PROMPT, AbortSignal.any([stop, curtain.signal]));
  cleanUp.defer(() => curtain.abort());
  await tellStory(agent, stage, stop);
  if (!options.console) return;

  await bringCrowd(stage);
  print("");
  await invite(stage.home, { open: options.open });
  print(
    paint("dim", "More sessions have run, and some wait for you. Ctrl-C ends the demo and deletes its home."),
  );
  if (!stop.aborted) await once(stop, "abort");
}
