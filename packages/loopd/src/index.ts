export { type Endpoint, resolveEndpoint } from "./model/endpoint.ts";
