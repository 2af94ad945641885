import { generateKeyPairSync, randomUUID } from "node:crypto";
import { LinkClient, signStatement, spellPublicKey, writeDurably } from "@boxmaker/servicekit";
import { startBroker } from "../harness.ts";

export const MACHINE = "m0123456789abcdef";

/** An enrolled broker, and what its console would sign. */
export async function startEnrolled(options = {}, start = startBroker) {
  const broker = await start(options);
  const { privateKey: key } = generateKeyPairSync("ed25519");
  const enrolment = {
    version: 1,
    console: "https://console.test",
    machine: MACHINE,
    key: spellPublicKey(key),
    servers: ["nats://nats.test"],
  };
  writeDurably(broker.home.team.enrolment, JSON.stringify(enrolment));
  const link = () => new LinkClient(broker.home.linkSocket);
  const revision = (number, text, signer = key) =>
    signStatement(signer, {
      purpose: "boxmaker revision 1",
      number,
      text: text.replaceAll("$WS", broker.workspace),
      by: "ana@corp.test",
      published: new Date().toISOString(),
    });
  async function signedReview(id, more = {}, signer = key) {
    const { version, gates } = await broker.admin.request(id);
    const expires = new Date(Date.now() + 60_000).toISOString();
    return signStatement(signer, {
      purpose: "boxmaker review 1",
      id: randomUUID(),
      machine: MACHINE,
      request: id,
      version,
      gates,
      verdict: "approved",
      by: "ana@corp.test",
      expires,
      ...more,
    });
  }
  return Object.assign(broker, {
    link,
    revision,
    signedReview,
    publish: (number, text) => link().loadRevision(revision(number, text)),
    atConsole: async (id, more = {}) => link().applyReview(await signedReview(id, more)),
    page: (after = null) => link().page({ machine: MACHINE, after }),
    rise: (name, untrusted, session = "s") =>
      broker.agent.input({ session, source: "x", label: { class: name, untrusted } }),
  });
}

export const grant = (name, more = "", tool = name) =>
  `[[grant]]\nname = "${name}"\ntool = "${tool}"\n${more}\n`;
