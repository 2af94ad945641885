CREATE TABLE "accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"person" text NOT NULL,
	"provider" text NOT NULL,
	"account" text NOT NULL,
	"password" text,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp (3) with time zone,
	"refresh_token_expires_at" timestamp (3) with time zone,
	"scope" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "accounts_provider_account_unique" UNIQUE("provider","account")
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "device_codes" (
	"id" text PRIMARY KEY NOT NULL,
	"device_code" text NOT NULL,
	"user_code" text NOT NULL,
	"person" text,
	"status" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"last_polled_at" timestamp (3) with time zone,
	"polling_interval" integer,
	"client" text,
	"scope" text,
	CONSTRAINT "device_codes_device_code_unique" UNIQUE("device_code"),
	CONSTRAINT "device_codes_user_code_unique" UNIQUE("user_code")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sha256" text NOT NULL,
	"kind" text NOT NULL,
	"email" text,
	"role" text NOT NULL,
	"by" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "invitations_sha256_unique" UNIQUE("sha256"),
	CONSTRAINT "invitations_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "people" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	"role" text DEFAULT 'viewer' NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "people_email_unique" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "removals" (
	"email" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"token" text NOT NULL,
	"person" text NOT NULL,
	"terminal" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "sessions_token_unique" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"id" text PRIMARY KEY NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "actions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "actions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"time" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"by" text NOT NULL,
	"action" text NOT NULL,
	"subject" text NOT NULL,
	"detail" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "decisions" (
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "decisions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"time" timestamp (3) with time zone NOT NULL,
	"machine" text NOT NULL,
	"sandbox" text NOT NULL,
	"revision" integer NOT NULL,
	"kind" text NOT NULL,
	"outcome" text NOT NULL,
	"destination" text,
	"program" text,
	"rule" text,
	"reason" text,
	"stored" bigint DEFAULT pg_current_xact_id()::text::bigint NOT NULL,
	CONSTRAINT "decisions_time_id_pk" PRIMARY KEY("time","id")
);
--> statement-breakpoint
CREATE TABLE "gaps" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "gaps_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"machine" text NOT NULL,
	"cause" text NOT NULL,
	"sandbox" text,
	"from" timestamp (3) with time zone NOT NULL,
	"to" timestamp (3) with time zone NOT NULL,
	"count" bigint NOT NULL,
	"exact" boolean NOT NULL,
	"stored" bigint DEFAULT pg_current_xact_id()::text::bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "hours" (
	"hour" timestamp (3) with time zone NOT NULL,
	"machine" text NOT NULL,
	"outcome" text NOT NULL,
	"destination" text NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "hours_hour_machine_outcome_destination_pk" PRIMARY KEY("hour","machine","outcome","destination")
);
--> statement-breakpoint
CREATE TABLE "machines" (
	"id" text PRIMARY KEY NOT NULL,
	"arrival" bigint GENERATED ALWAYS AS IDENTITY (sequence name "machines_arrival_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"home" text NOT NULL,
	"owner" text NOT NULL,
	"enrolled" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"revoked" timestamp (3) with time zone,
	"barred" boolean DEFAULT false NOT NULL,
	"seen" timestamp (3) with time zone,
	"revision" integer DEFAULT 0 NOT NULL,
	"refused" jsonb,
	"head" jsonb,
	"position" jsonb,
	"formerly" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"alarm" jsonb,
	CONSTRAINT "machines_arrival_unique" UNIQUE("arrival")
);
--> statement-breakpoint
CREATE TABLE "requests" (
	"machine" text NOT NULL,
	"id" text NOT NULL,
	"arrival" bigint GENERATED ALWAYS AS IDENTITY (sequence name "requests_arrival_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"shared" jsonb NOT NULL,
	"expires" timestamp (3) with time zone NOT NULL,
	"steps" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"closed_as" text,
	"closed" timestamp (3) with time zone,
	"successor" text,
	CONSTRAINT "requests_machine_id_pk" PRIMARY KEY("machine","id")
);
--> statement-breakpoint
CREATE TABLE "retention" (
	"only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"begins" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"id" uuid PRIMARY KEY NOT NULL,
	"arrival" bigint GENERATED ALWAYS AS IDENTITY (sequence name "reviews_arrival_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"machine" text NOT NULL,
	"request" text NOT NULL,
	"verdict" text NOT NULL,
	"gates" jsonb NOT NULL,
	"by" text NOT NULL,
	"reason" text,
	"term" text,
	"signed" jsonb NOT NULL,
	"given" timestamp (3) with time zone NOT NULL,
	"expires" timestamp (3) with time zone NOT NULL,
	"state" text NOT NULL,
	"refusal" text
);
--> statement-breakpoint
CREATE TABLE "revisions" (
	"number" integer PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"by" text NOT NULL,
	"published" timestamp (3) with time zone NOT NULL,
	"restores" integer,
	"signed" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "totals" (
	"step" text NOT NULL,
	"start" timestamp (3) with time zone NOT NULL,
	"writer" integer NOT NULL,
	"outcome" text NOT NULL,
	"destination" text NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "totals_step_start_writer_outcome_destination_pk" PRIMARY KEY("step","start","writer","outcome","destination")
);
--> statement-breakpoint
ALTER TABLE "accounts" ADD CONSTRAINT "accounts_person_people_id_fk" FOREIGN KEY ("person") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "device_codes" ADD CONSTRAINT "device_codes_person_people_id_fk" FOREIGN KEY ("person") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_person_people_id_fk" FOREIGN KEY ("person") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_person_index" ON "accounts" USING btree ("person");--> statement-breakpoint
CREATE INDEX "sessions_person_index" ON "sessions" USING btree ("person");--> statement-breakpoint
CREATE INDEX "verifications_identifier_index" ON "verifications" USING btree ("identifier");--> statement-breakpoint
CREATE INDEX "decisions_stored_id_index" ON "decisions" USING btree ("stored","id");--> statement-breakpoint
CREATE INDEX "decisions_machine_time_id_index" ON "decisions" USING btree ("machine","time","id");--> statement-breakpoint
CREATE INDEX "decisions_sandbox_time_id_index" ON "decisions" USING btree ("sandbox","time","id");--> statement-breakpoint
CREATE INDEX "decisions_kind_time_id_index" ON "decisions" USING btree ("kind","time","id");--> statement-breakpoint
CREATE INDEX "decisions_outcome_time_id_index" ON "decisions" USING btree ("outcome","time","id");--> statement-breakpoint
CREATE INDEX "decisions_rule_time_id_index" ON "decisions" USING btree ("rule","time","id") WHERE "decisions"."rule" is not null;--> statement-breakpoint
CREATE INDEX "decisions_reason_time_id_index" ON "decisions" USING btree ("reason","time","id") WHERE "decisions"."reason" is not null;--> statement-breakpoint
CREATE INDEX "decisions_destination_index" ON "decisions" USING btree (left("destination", 500),"time","id");--> statement-breakpoint
CREATE INDEX "gaps_to_id_index" ON "gaps" USING btree ("to","id");--> statement-breakpoint
CREATE INDEX "gaps_stored_index" ON "gaps" USING btree ("stored");--> statement-breakpoint
CREATE INDEX "hours_machine_hour_index" ON "hours" USING btree ("machine","hour");--> statement-breakpoint
CREATE UNIQUE INDEX "requests_arrival_index" ON "requests" USING btree ("arrival");--> statement-breakpoint
CREATE INDEX "requests_expires_index" ON "requests" USING btree ("expires") WHERE closed_as is null;--> statement-breakpoint
CREATE INDEX "reviews_machine_request_index" ON "reviews" USING btree ("machine","request");--> statement-breakpoint
CREATE INDEX "reviews_machine_arrival_index" ON "reviews" USING btree ("machine","arrival") WHERE state = 'sent';