SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA dbos;
CREATE FUNCTION dbos.enqueue_workflow(workflow_name text, queue_name text, positional_args json[] DEFAULT ARRAY[]::json[], named_args json DEFAULT '{}'::json, class_name text DEFAULT NULL::text, config_name text DEFAULT NULL::text, workflow_id text DEFAULT NULL::text, app_version text DEFAULT NULL::text, timeout_ms bigint DEFAULT NULL::bigint, deadline_epoch_ms bigint DEFAULT NULL::bigint, deduplication_id text DEFAULT NULL::text, priority integer DEFAULT NULL::integer, queue_partition_key text DEFAULT NULL::text, authenticated_user text DEFAULT NULL::text, authenticated_roles text DEFAULT NULL::text, delay_until_epoch_ms bigint DEFAULT NULL::bigint, application_name text DEFAULT NULL::text, object_name text DEFAULT NULL::text, object_id text DEFAULT NULL::text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_workflow_id TEXT;
    v_serialized_inputs TEXT;
    v_owner_xid TEXT;
    v_recovery_attempts INT4 := 0;
    v_priority INT4;
    v_status TEXT;
BEGIN
    -- Validate required parameters
    IF workflow_name IS NULL OR workflow_name = '' THEN
        RAISE EXCEPTION 'Workflow name cannot be null or empty';
    END IF;
    IF queue_name IS NULL OR queue_name = '' THEN
        RAISE EXCEPTION 'Queue name cannot be null or empty';
    END IF;
    IF named_args IS NOT NULL AND jsonb_typeof(named_args::jsonb) != 'object' THEN
        RAISE EXCEPTION 'Named args must be a JSON object';
    END IF;
    IF workflow_id IS NOT NULL AND workflow_id = '' THEN
        RAISE EXCEPTION 'Workflow ID cannot be an empty string if provided.';
    END IF;
    IF delay_until_epoch_ms IS NOT NULL AND delay_until_epoch_ms < 0 THEN
        RAISE EXCEPTION 'delay_until_epoch_ms must be >= 0';
    END IF;
    IF (object_name IS NULL) != (object_id IS NULL) THEN
        RAISE EXCEPTION 'object_name and object_id must be given together';
    END IF;
    IF object_name = '' OR object_id = '' THEN
        RAISE EXCEPTION 'object_name and object_id cannot be empty strings';
    END IF;
    IF object_name IS NOT NULL AND (class_name IS NOT NULL OR config_name IS NOT NULL) THEN
        RAISE EXCEPTION 'object_name and object_id cannot be combined with class_name or config_name';
    END IF;
    v_workflow_id := COALESCE(workflow_id, gen_random_uuid()::TEXT);
    v_owner_xid := gen_random_uuid()::TEXT;
    v_priority := COALESCE(priority, 0);
    v_serialized_inputs := json_build_object(
        'positionalArgs', positional_args,
        'namedArgs', named_args
    )::TEXT;
    v_status := CASE WHEN delay_until_epoch_ms IS NULL THEN 'ENQUEUED' ELSE 'DELAYED' END;
    INSERT INTO "dbos".workflow_status (
        workflow_uuid, status,
        name, class_name, config_name,
        queue_name, deduplication_id, priority, queue_partition_key,
        application_version,
        recovery_attempts,
        workflow_timeout_ms, workflow_deadline_epoch_ms,
        parent_workflow_id, owner_xid, serialization,
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    ) VALUES (
        v_workflow_id, v_status,
        workflow_name, class_name, config_name,
        queue_name, deduplication_id, v_priority, queue_partition_key,
        app_version,
        v_recovery_attempts,
        timeout_ms, deadline_epoch_ms,
        NULL, v_owner_xid, 'portable_json',
        authenticated_user, authenticated_roles,
        delay_until_epoch_ms, application_name,
        object_name, object_id
    )
    ON CONFLICT (workflow_uuid)
    DO UPDATE SET
        updated_at = EXCLUDED.updated_at;
    INSERT INTO "dbos".workflow_input (
        workflow_uuid, inputs
    ) VALUES (
        v_workflow_id, v_serialized_inputs
    )
    ON CONFLICT (workflow_uuid) DO NOTHING;
    RETURN v_workflow_id;
EXCEPTION
    WHEN unique_violation THEN
        RAISE EXCEPTION 'DBOS queue duplicated'
            USING DETAIL = format('Workflow %s with queue %s and deduplication ID %s already exists', v_workflow_id, queue_name, deduplication_id),
                ERRCODE = 'unique_violation';
END;
$$;
CREATE FUNCTION dbos.notifications_function() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    payload text := NEW.destination_uuid || '::' || NEW.topic;
BEGIN
    PERFORM pg_notify('dbos_notifications_channel', payload);
    RETURN NEW;
END;
$$;
CREATE FUNCTION dbos.send_message(destination_id text, message json, topic text DEFAULT NULL::text, message_id text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'pg_temp'
    AS $$
DECLARE
    v_topic TEXT := COALESCE(topic, '__null__topic__');
    v_message_id TEXT := COALESCE(message_id, gen_random_uuid()::TEXT);
BEGIN
    INSERT INTO "dbos".notifications (
        destination_uuid, topic, message, message_uuid, serialization
    ) VALUES (
        destination_id, v_topic, message, v_message_id, 'portable_json'
    )
    ON CONFLICT (message_uuid) DO NOTHING;
    UPDATE "dbos".workflow_status
    -- Status is tested in SET, not WHERE, so the planner cannot scan idx_workflow_status_suspended.
    SET delay_until_epoch_ms = CASE WHEN status = 'SUSPENDED' THEN 0 ELSE delay_until_epoch_ms END
    WHERE workflow_uuid = destination_id
        AND suspend_key = v_topic;
EXCEPTION
    WHEN foreign_key_violation THEN
        RAISE EXCEPTION 'DBOS non-existent workflow'
            USING DETAIL = format('Destination workflow %s does not exist', destination_id),
                ERRCODE = 'foreign_key_violation';
END;
$$;
CREATE TABLE dbos.application_versions (
    version_id text NOT NULL,
    version_name text NOT NULL,
    version_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text
);
CREATE TABLE dbos.dbos_migrations (
    version bigint NOT NULL
);
CREATE TABLE dbos.durable_object_state (
    application_name text NOT NULL,
    object_name text NOT NULL,
    object_id text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.event_dispatch_kv (
    service_name text NOT NULL,
    workflow_fn_name text NOT NULL,
    key text NOT NULL,
    value text,
    update_seq numeric(38,0),
    update_time numeric(38,15)
);
CREATE TABLE dbos.external_objects (
    object_key text NOT NULL,
    store_id text NOT NULL,
    workflow_uuid text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE dbos.notifications (
    message_uuid text DEFAULT gen_random_uuid() NOT NULL,
    destination_uuid text NOT NULL,
    topic text,
    message text NOT NULL,
    created_at_epoch_ms bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    serialization text,
    consumed boolean DEFAULT false NOT NULL,
    consumed_by_function_id integer
);
CREATE TABLE dbos.operation_outputs (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    function_name text DEFAULT ''::text NOT NULL,
    output text,
    error text,
    child_workflow_id text,
    started_at_epoch_ms bigint,
    completed_at_epoch_ms bigint,
    serialization text,
    application_name text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.queues (
    queue_id text DEFAULT (gen_random_uuid())::text NOT NULL,
    name text NOT NULL,
    concurrency integer,
    worker_concurrency integer,
    rate_limit_max integer,
    rate_limit_period_sec double precision,
    priority_enabled boolean DEFAULT false NOT NULL,
    partition_queue boolean DEFAULT false NOT NULL,
    polling_interval_sec double precision DEFAULT 1.0 NOT NULL,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL,
    application_name text,
    partition_concurrency integer,
    partition_worker_concurrency integer,
    partition_rate_limit_max integer,
    partition_rate_limit_period_sec double precision
);
CREATE TABLE dbos.streams (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    "offset" integer NOT NULL,
    function_id integer DEFAULT 0 NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events (
    workflow_uuid text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_events_history (
    workflow_uuid text NOT NULL,
    function_id integer NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    serialization text
);
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_output (
    workflow_uuid text NOT NULL,
    output text,
    error text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM now()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_schedules (
    schedule_id text NOT NULL,
    schedule_name text NOT NULL,
    workflow_name text NOT NULL,
    workflow_class_name text,
    schedule text NOT NULL,
    status text DEFAULT 'ACTIVE'::text NOT NULL,
    context text NOT NULL,
    last_fired_at text,
    automatic_backfill boolean DEFAULT false NOT NULL,
    cron_timezone text,
    queue_name text,
    application_name text,
    object_name text,
    object_id text,
    queue_partition_key text
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
CREATE TABLE public.labelbot_diff_links (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    diff_id text,
    confirmed boolean NOT NULL,
    title text,
    summary text,
    labels json NOT NULL
);
CREATE TABLE public.labelbot_diff_reports (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    diff_id text NOT NULL,
    version bigint NOT NULL,
    serial bigint NOT NULL,
    status text NOT NULL,
    details json NOT NULL
);
CREATE TABLE public.labelbot_documents (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    kind text NOT NULL,
    value json NOT NULL,
    expires_at double precision
);
CREATE TABLE public.labelbot_heads (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    sha text NOT NULL,
    open boolean NOT NULL
);
CREATE TABLE public.labelbot_label_acts (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    folded text NOT NULL,
    label text NOT NULL,
    present boolean NOT NULL,
    cause text NOT NULL,
    actor text,
    reason text NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.labelbot_landings (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    sha text NOT NULL,
    branch text NOT NULL,
    serial bigint NOT NULL,
    diff_id text,
    reverted_by text
);
CREATE TABLE public.labelbot_paces (
    installation_id bigint NOT NULL,
    name text NOT NULL,
    busy_until double precision NOT NULL
);
CREATE TABLE public.labelbot_repositories (
    repo_id bigint NOT NULL,
    full_name text NOT NULL,
    installation_id bigint,
    since double precision NOT NULL
);
CREATE TABLE public.labelbot_samples (
    name text NOT NULL,
    label text NOT NULL,
    value double precision NOT NULL
);
CREATE TABLE public.labelbot_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.labelbot_workers (
    worker_id text NOT NULL,
    alive_until double precision NOT NULL
);
INSERT INTO dbos.application_versions VALUES ('83f98309-c93c-490a-ab9b-095f201198a2', '1', 1798225084535, 1798225084535, 'labelbot');
INSERT INTO dbos.dbos_migrations VALUES (142);
INSERT INTO dbos.queues VALUES ('8a9ab782-d710-4f85-848f-172e39f10cc8', 'gate', NULL, 16, NULL, NULL, true, true, 0.25, 1798225084384, 1798225084378, 'labelbot', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('45bcb90b-8c43-4f8f-b1d0-1f80956d6142', 'reports', NULL, 4, NULL, NULL, true, true, 0.25, 1798225084404, 1798225084403, 'labelbot', 1, NULL, NULL, NULL);
INSERT INTO dbos.queues VALUES ('f2a3ff55-7bd7-459e-b15d-9d5fcbf6f787', 'upkeep', NULL, 3, NULL, NULL, true, true, 0.25, 1798225084411, 1798225084410, 'labelbot', 1, NULL, NULL, NULL);
INSERT INTO dbos.workflow_input VALUES ('0:0:installation::395bb50758c14a26:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"installation","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo","action":"new_permissions_accepted","removed":[]},"delay":0,"background":false,"format":1},"key":"395bb50758c14a26","delivery":null,"received_at":1798225084.454326,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084488);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:58968c8e774d:cf34f6029cae4be8:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"installations"},"delay":0,"background":false,"format":1},"key":"cf34f6029cae4be8","delivery":null,"received_at":1798225084.4542813,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084491);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:9af4b71c527e:b24f254304c24886:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"deliveries"},"delay":0,"background":false,"format":1},"key":"b24f254304c24886","delivery":null,"received_at":1798225084.4542644,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084492);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:9b150bcd5bc8:12132f30ac5e4927:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo"},"delay":0,"background":true,"format":1},"key":"12132f30ac5e4927","delivery":null,"received_at":1798225084.454303,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084494);
INSERT INTO dbos.workflow_input VALUES ('1001:0:ci_event::ebabdb40163b43c5:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_event","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1","branch":null,"owner":null},"delay":0,"background":false,"format":1},"key":"ebabdb40163b43c5","delivery":null,"received_at":1798225084.4537807,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084495);
INSERT INTO dbos.workflow_input VALUES ('1001:0:config_applied::607fccbf2ec54693:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"config_applied","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"fingerprint":"61de88e58ec5"},"delay":0,"background":false,"format":1},"key":"607fccbf2ec54693","delivery":null,"received_at":1798225084.4537158,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084497);
INSERT INTO dbos.workflow_input VALUES ('1001:0:draft:44136fa355b3:53d7da297ca4467f:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"draft","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"53d7da297ca4467f","delivery":null,"received_at":1798225084.4537456,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084498);
INSERT INTO dbos.workflow_input VALUES ('1001:0:head::deb665f806f14602:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"head","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1"},"delay":0,"background":false,"format":1},"key":"deb665f806f14602","delivery":null,"received_at":1798225084.4540236,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084499);
INSERT INTO dbos.workflow_input VALUES ('1001:0:labels_changed::3ed62e4412e44d68:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"created":"release notes: xpu"},"delay":0,"background":false,"format":1},"key":"3ed62e4412e44d68","delivery":null,"received_at":1798225084.454164,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084501);
INSERT INTO dbos.workflow_input VALUES ('1001:0:labels_changed::edba05ef79194f70:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"moved":["bug"]},"delay":0,"background":false,"format":1},"key":"edba05ef79194f70","delivery":null,"received_at":1798225084.454181,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084502);
INSERT INTO dbos.workflow_input VALUES ('1001:0:landed::6920665070dc4a8a:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"landed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"branch":"main","on_default":true,"commits":[{"sha":"6b4142e2e97b851a319b0fcab23709b40e3fc19f","lands":[6],"relands":[],"reverted_numbers":[],"reverted_commits":[],"reverted_diffs":[],"tail":"Differential Revision: D200\n\nPull Request resolved: https://github.com/octo/widgets/pull/6"}]},"delay":0,"background":false,"format":1},"key":"6920665070dc4a8a","delivery":null,"received_at":1798225084.4541345,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084503);
INSERT INTO dbos.workflow_input VALUES ('1001:0:push::590cc00bc23648df:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"push","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":false,"format":1},"key":"590cc00bc23648df","delivery":null,"received_at":1798225084.453671,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084504);
INSERT INTO dbos.workflow_input VALUES ('1001:0:sweep:44136fa355b3:9d3fa96ff80b40fb:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"9d3fa96ff80b40fb","delivery":null,"received_at":1798225084.4542158,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084505);
INSERT INTO dbos.workflow_input VALUES ('1001:0:sweep:8e48af1b15d5:8a8ce4dfc10644f0:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"until":1798225171.476233},"delay":0,"background":false,"format":1},"key":"8a8ce4dfc10644f0","delivery":null,"received_at":1798225084.4542408,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084506);
INSERT INTO dbos.workflow_input VALUES ('1001:0:train:44136fa355b3:d3de4f94438e4333:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"train","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"d3de4f94438e4333","delivery":null,"received_at":1798225084.4541976,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084507);
INSERT INTO dbos.workflow_input VALUES ('1001:124:ci_summary:44136fa355b3:d38bb51376bc4512:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"d38bb51376bc4512","delivery":null,"received_at":1798225084.4538317,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084508);
INSERT INTO dbos.workflow_input VALUES ('1001:124:remind::91da9f9b3d5c49c9:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"remind","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"91da9f9b3d5c49c9","delivery":null,"received_at":1798225084.453857,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084509);
INSERT INTO dbos.workflow_input VALUES ('1001:125:commands::13d80089dcef415f:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"commands","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{"said":{"place":"comment","id":1251,"actor":"outsider","at":1798225231.0,"lines":["@labelbot label \"release notes: mps\""],"by_bot":false,"node_id":"Comment_1251","button":"","is_edit":false}},"delay":0,"background":false,"format":1},"key":"13d80089dcef415f","delivery":null,"received_at":1798225084.4538827,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084510);
INSERT INTO dbos.workflow_input VALUES ('1001:125:reconcile:44136fa355b3:27d4e451c2ff4962:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"reconcile","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{},"delay":0,"background":false,"format":1},"key":"27d4e451c2ff4962","delivery":null,"received_at":1798225084.4538064,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084511);
INSERT INTO dbos.workflow_input VALUES ('1001:2:ci_summary:5a958e8f833f:12d69acf673a4c69:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"asked":true},"delay":0,"background":false,"format":1},"key":"12d69acf673a4c69","delivery":null,"received_at":1798225084.4539237,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084512);
INSERT INTO dbos.workflow_input VALUES ('1001:2:merge_group::f845de0c257f44c4:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"merge_group","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"sha":"8a8ec485492bb9442e4988518bbf5b62ed8501a1"},"delay":0,"background":false,"format":1},"key":"f845de0c257f44c4","delivery":null,"received_at":1798225084.4540856,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084513);
INSERT INTO dbos.workflow_input VALUES ('1001:2:recheck::17dfe324c88548a9:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"recheck","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{},"delay":0,"background":false,"format":1},"key":"17dfe324c88548a9","delivery":null,"received_at":1798225084.4540484,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084514);
INSERT INTO dbos.workflow_input VALUES ('1001:6:closed::c30def75d77a4601:1', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"closed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":6,"args":{},"delay":0,"background":false,"format":1},"key":"c30def75d77a4601","delivery":null,"received_at":1798225084.4541163,"turn":1,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225084515);
INSERT INTO dbos.workflow_input VALUES ('0:0:installation::89fb31f8eb434c78:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"installation","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo","action":"new_permissions_accepted","removed":[]},"delay":0,"background":false,"format":1},"key":"89fb31f8eb434c78","delivery":null,"received_at":1798225085.4800231,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085483);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:58968c8e774d:6ed4a5c1d06f4134:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"installations"},"delay":0,"background":false,"format":1},"key":"6ed4a5c1d06f4134","delivery":null,"received_at":1798225085.4799871,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085485);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:9af4b71c527e:c48cbe5adf4c4b15:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"deliveries"},"delay":0,"background":false,"format":1},"key":"c48cbe5adf4c4b15","delivery":null,"received_at":1798225085.479969,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085487);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:9b150bcd5bc8:79955a44006f4c34:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo"},"delay":0,"background":true,"format":1},"key":"79955a44006f4c34","delivery":null,"received_at":1798225085.4800053,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085488);
INSERT INTO dbos.workflow_input VALUES ('1001:0:ci_event::491950f31bb0451c:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_event","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1","branch":null,"owner":null},"delay":0,"background":false,"format":1},"key":"491950f31bb0451c","delivery":null,"received_at":1798225085.4796765,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085490);
INSERT INTO dbos.workflow_input VALUES ('1001:0:config_applied::db59f9217dc54679:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"config_applied","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"fingerprint":"61de88e58ec5"},"delay":0,"background":false,"format":1},"key":"db59f9217dc54679","delivery":null,"received_at":1798225085.479637,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085491);
INSERT INTO dbos.workflow_input VALUES ('1001:0:draft:44136fa355b3:cc068ab3a8954079:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"draft","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"cc068ab3a8954079","delivery":null,"received_at":1798225085.4796574,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085492);
INSERT INTO dbos.workflow_input VALUES ('1001:0:head::1a8574f241eb4cfd:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"head","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1"},"delay":0,"background":false,"format":1},"key":"1a8574f241eb4cfd","delivery":null,"received_at":1798225085.4797885,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085494);
INSERT INTO dbos.workflow_input VALUES ('1001:0:labels_changed::d859d846344440b5:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"moved":["bug"]},"delay":0,"background":false,"format":1},"key":"d859d846344440b5","delivery":null,"received_at":1798225085.4798958,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085495);
INSERT INTO dbos.workflow_input VALUES ('1001:0:labels_changed::dbb8c777cefb4aa9:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"created":"release notes: xpu"},"delay":0,"background":false,"format":1},"key":"dbb8c777cefb4aa9","delivery":null,"received_at":1798225085.4798765,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085496);
INSERT INTO dbos.workflow_input VALUES ('1001:0:landed::7b47d33094b64582:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"landed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"branch":"main","on_default":true,"commits":[{"sha":"6b4142e2e97b851a319b0fcab23709b40e3fc19f","lands":[6],"relands":[],"reverted_numbers":[],"reverted_commits":[],"reverted_diffs":[],"tail":"Differential Revision: D200\n\nPull Request resolved: https://github.com/octo/widgets/pull/6"}]},"delay":0,"background":false,"format":1},"key":"7b47d33094b64582","delivery":null,"received_at":1798225085.47986,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085497);
INSERT INTO dbos.workflow_input VALUES ('1001:0:push::fc7b2976b334473d:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"push","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":false,"format":1},"key":"fc7b2976b334473d","delivery":null,"received_at":1798225085.479609,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085498);
INSERT INTO dbos.workflow_input VALUES ('1001:0:sweep:44136fa355b3:6d97f896942f4610:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"6d97f896942f4610","delivery":null,"received_at":1798225085.479932,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085499);
INSERT INTO dbos.workflow_input VALUES ('1001:0:sweep:8e48af1b15d5:18004086615a4a71:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"until":1798225171.476233},"delay":0,"background":false,"format":1},"key":"18004086615a4a71","delivery":null,"received_at":1798225085.4799507,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085500);
INSERT INTO dbos.workflow_input VALUES ('1001:0:train:44136fa355b3:c98d636c828e469a:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"train","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":0,"background":true,"format":1},"key":"c98d636c828e469a","delivery":null,"received_at":1798225085.479914,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085501);
INSERT INTO dbos.workflow_input VALUES ('1001:124:ci_summary:44136fa355b3:32b09538c2d14076:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"32b09538c2d14076","delivery":null,"received_at":1798225085.4797142,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085502);
INSERT INTO dbos.workflow_input VALUES ('1001:124:remind::661eeefb5dc744b6:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"remind","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":0,"background":false,"format":1},"key":"661eeefb5dc744b6","delivery":null,"received_at":1798225085.4797328,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085503);
INSERT INTO dbos.workflow_input VALUES ('1001:125:commands::2ff7954006a543f1:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"commands","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{"said":{"place":"comment","id":1251,"actor":"outsider","at":1798225231.0,"lines":["@labelbot label \"release notes: mps\""],"by_bot":false,"node_id":"Comment_1251","button":"","is_edit":false}},"delay":0,"background":false,"format":1},"key":"2ff7954006a543f1","delivery":null,"received_at":1798225085.4797513,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085504);
INSERT INTO dbos.workflow_input VALUES ('1001:125:reconcile:44136fa355b3:7bca9ba538fd4124:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"reconcile","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{},"delay":0,"background":false,"format":1},"key":"7bca9ba538fd4124","delivery":null,"received_at":1798225085.4796958,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085505);
INSERT INTO dbos.workflow_input VALUES ('1001:2:ci_summary:5a958e8f833f:6f08abfe39a74771:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"asked":true},"delay":0,"background":false,"format":1},"key":"6f08abfe39a74771","delivery":null,"received_at":1798225085.4797702,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085506);
INSERT INTO dbos.workflow_input VALUES ('1001:2:merge_group::5eaa0d8bf2ef4e1f:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"merge_group","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"sha":"8a8ec485492bb9442e4988518bbf5b62ed8501a1"},"delay":0,"background":false,"format":1},"key":"5eaa0d8bf2ef4e1f","delivery":null,"received_at":1798225085.479824,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085507);
INSERT INTO dbos.workflow_input VALUES ('1001:2:recheck::23b9206edc174c1b:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"recheck","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{},"delay":0,"background":false,"format":1},"key":"23b9206edc174c1b","delivery":null,"received_at":1798225085.4798067,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085508);
INSERT INTO dbos.workflow_input VALUES ('1001:6:closed::40e10d98df1d48f4:0', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"closed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":6,"args":{},"delay":0,"background":false,"format":1},"key":"40e10d98df1d48f4","delivery":null,"received_at":1798225085.4798422,"turn":0,"outages":0,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085509);
INSERT INTO dbos.workflow_input VALUES ('0:0:installation::f9640a6d8822459d:64197560389937', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"installation","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo","action":"new_permissions_accepted","removed":[]},"delay":60,"background":false,"format":1},"key":"f9640a6d8822459d","delivery":null,"received_at":1798225085.5108185,"turn":64197560389937,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085513);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:58968c8e774d:d1b1fd6c79304661:253535391248044', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"installations"},"delay":60,"background":false,"format":1},"key":"d1b1fd6c79304661","delivery":null,"received_at":1798225085.5107603,"turn":253535391248044,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085515);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:9af4b71c527e:b58fc26a5db84672:266444942736317', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"of":"deliveries"},"delay":60,"background":false,"format":1},"key":"b58fc26a5db84672","delivery":null,"received_at":1798225085.5107317,"turn":266444942736317,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085516);
INSERT INTO dbos.workflow_input VALUES ('0:0:sweep:9b150bcd5bc8:14f81317db224f70:206587505776823', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":null,"number":0,"args":{"installation_id":1012,"owner":"octo"},"delay":60,"background":true,"format":1},"key":"14f81317db224f70","delivery":null,"received_at":1798225085.5107894,"turn":206587505776823,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085517);
INSERT INTO dbos.workflow_input VALUES ('1001:0:ci_event::e2c58582d800412b:107311483569357', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_event","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1","branch":null,"owner":null},"delay":60,"background":false,"format":1},"key":"e2c58582d800412b","delivery":null,"received_at":1798225085.5102167,"turn":107311483569357,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085522);
INSERT INTO dbos.workflow_input VALUES ('1001:0:config_applied::da961eda55d0482a:196965866196998', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"config_applied","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"fingerprint":"61de88e58ec5"},"delay":60,"background":false,"format":1},"key":"da961eda55d0482a","delivery":null,"received_at":1798225085.5101495,"turn":196965866196998,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085527);
INSERT INTO dbos.workflow_input VALUES ('1001:0:draft:44136fa355b3:64549842f1be4090:185167396039820', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"draft","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":true,"format":1},"key":"64549842f1be4090","delivery":null,"received_at":1798225085.5101852,"turn":185167396039820,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085528);
INSERT INTO dbos.workflow_input VALUES ('1001:0:head::4084b1aadb4f4129:194186445487265', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"head","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"sha":"bca210f878deb70f0575e974e7640fc5b404f4a1"},"delay":60,"background":false,"format":1},"key":"4084b1aadb4f4129","delivery":null,"received_at":1798225085.5104167,"turn":194186445487265,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085529);
INSERT INTO dbos.workflow_input VALUES ('1001:0:labels_changed::8f17491b3fe44a8a:78728894200002', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"created":"release notes: xpu"},"delay":60,"background":false,"format":1},"key":"8f17491b3fe44a8a","delivery":null,"received_at":1798225085.5105834,"turn":78728894200002,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085530);
INSERT INTO dbos.workflow_input VALUES ('1001:0:labels_changed::b6e96c9139914913:240827465751667', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"labels_changed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"moved":["bug"]},"delay":60,"background":false,"format":1},"key":"b6e96c9139914913","delivery":null,"received_at":1798225085.5106118,"turn":240827465751667,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085534);
INSERT INTO dbos.workflow_input VALUES ('1001:0:landed::69289a96e9db4a9d:249331244698885', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"landed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"branch":"main","on_default":true,"commits":[{"sha":"6b4142e2e97b851a319b0fcab23709b40e3fc19f","lands":[6],"relands":[],"reverted_numbers":[],"reverted_commits":[],"reverted_diffs":[],"tail":"Differential Revision: D200\n\nPull Request resolved: https://github.com/octo/widgets/pull/6"}]},"delay":60,"background":false,"format":1},"key":"69289a96e9db4a9d","delivery":null,"received_at":1798225085.5105534,"turn":249331244698885,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085536);
INSERT INTO dbos.workflow_input VALUES ('1001:0:push::3b6d50e61ed94048:52428094534879', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"push","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":false,"format":1},"key":"3b6d50e61ed94048","delivery":null,"received_at":1798225085.5100741,"turn":52428094534879,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085537);
INSERT INTO dbos.workflow_input VALUES ('1001:0:sweep:44136fa355b3:95e1d44182de4aea:4369538764706', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":true,"format":1},"key":"95e1d44182de4aea","delivery":null,"received_at":1798225085.5106711,"turn":4369538764706,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085537);
INSERT INTO dbos.workflow_input VALUES ('1001:0:sweep:8e48af1b15d5:b291701d0edb42a7:258258861559256', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"sweep","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{"until":1798225171.476233},"delay":60,"background":false,"format":1},"key":"b291701d0edb42a7","delivery":null,"received_at":1798225085.5107014,"turn":258258861559256,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085538);
INSERT INTO dbos.workflow_input VALUES ('1001:0:train:44136fa355b3:1bd95d5ab1494c49:20453401154959', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"train","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":0,"args":{},"delay":60,"background":true,"format":1},"key":"1bd95d5ab1494c49","delivery":null,"received_at":1798225085.510641,"turn":20453401154959,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085542);
INSERT INTO dbos.workflow_input VALUES ('1001:124:ci_summary:44136fa355b3:8f147fffd4344084:67888084697731', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":60,"background":false,"format":1},"key":"8f147fffd4344084","delivery":null,"received_at":1798225085.5102804,"turn":67888084697731,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085543);
INSERT INTO dbos.workflow_input VALUES ('1001:124:remind::430cf8e7ef7e4e35:87287553590820', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"remind","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":124,"args":{},"delay":60,"background":false,"format":1},"key":"430cf8e7ef7e4e35","delivery":null,"received_at":1798225085.5103118,"turn":87287553590820,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085544);
INSERT INTO dbos.workflow_input VALUES ('1001:125:commands::ce2789f417584e09:59793852980127', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"commands","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{"said":{"place":"comment","id":1251,"actor":"outsider","at":1798225231.0,"lines":["@labelbot label \"release notes: mps\""],"by_bot":false,"node_id":"Comment_1251","button":"","is_edit":false}},"delay":60,"background":false,"format":1},"key":"ce2789f417584e09","delivery":null,"received_at":1798225085.5103426,"turn":59793852980127,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085545);
INSERT INTO dbos.workflow_input VALUES ('1001:125:reconcile:44136fa355b3:0e7df77f12c04207:62555316055689', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"reconcile","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":125,"args":{},"delay":60,"background":false,"format":1},"key":"0e7df77f12c04207","delivery":null,"received_at":1798225085.5102494,"turn":62555316055689,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085546);
INSERT INTO dbos.workflow_input VALUES ('1001:2:ci_summary:5a958e8f833f:2fe480836f504835:193727029398824', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"ci_summary","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"asked":true},"delay":60,"background":false,"format":1},"key":"2fe480836f504835","delivery":null,"received_at":1798225085.5103898,"turn":193727029398824,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085549);
INSERT INTO dbos.workflow_input VALUES ('1001:2:merge_group::94670e8a3a8441b4:93923726767748', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"merge_group","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{"sha":"8a8ec485492bb9442e4988518bbf5b62ed8501a1"},"delay":60,"background":false,"format":1},"key":"94670e8a3a8441b4","delivery":null,"received_at":1798225085.510468,"turn":93923726767748,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085550);
INSERT INTO dbos.workflow_input VALUES ('1001:2:recheck::1824107024cf46bf:179681567028586', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"recheck","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":2,"args":{},"delay":60,"background":false,"format":1},"key":"1824107024cf46bf","delivery":null,"received_at":1798225085.510443,"turn":179681567028586,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085551);
INSERT INTO dbos.workflow_input VALUES ('1001:6:closed::85a1fd9b3e234e86:150705479000744', '{"namedArgs":{},"positionalArgs":[{"job":{"kind":"closed","repo":{"id":1001,"full_name":"octo/widgets","installation_id":1012},"number":6,"args":{},"delay":60,"background":false,"format":1},"key":"85a1fd9b3e234e86","delivery":null,"received_at":1798225085.5105228,"turn":150705479000744,"outages":1,"refusals":0,"rate_limits":0,"failing_since":null,"reserved":[]}]}', 1798225085552);
INSERT INTO dbos.workflow_output VALUES ('1001:2:ci_summary:5a958e8f833f:12d69acf673a4c69:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085016);
INSERT INTO dbos.workflow_output VALUES ('1001:0:ci_event::ebabdb40163b43c5:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085018);
INSERT INTO dbos.workflow_output VALUES ('1001:124:ci_summary:44136fa355b3:d38bb51376bc4512:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085028);
INSERT INTO dbos.workflow_output VALUES ('0:0:sweep:58968c8e774d:cf34f6029cae4be8:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085035);
INSERT INTO dbos.workflow_output VALUES ('1001:0:sweep:8e48af1b15d5:8a8ce4dfc10644f0:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085046);
INSERT INTO dbos.workflow_output VALUES ('0:0:installation::395bb50758c14a26:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085054);
INSERT INTO dbos.workflow_output VALUES ('1001:2:merge_group::f845de0c257f44c4:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085058);
INSERT INTO dbos.workflow_output VALUES ('1001:0:config_applied::607fccbf2ec54693:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085070);
INSERT INTO dbos.workflow_output VALUES ('1001:125:commands::13d80089dcef415f:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085074);
INSERT INTO dbos.workflow_output VALUES ('1001:6:closed::c30def75d77a4601:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085084);
INSERT INTO dbos.workflow_output VALUES ('1001:124:remind::91da9f9b3d5c49c9:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085090);
INSERT INTO dbos.workflow_output VALUES ('0:0:sweep:9af4b71c527e:b24f254304c24886:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085182);
INSERT INTO dbos.workflow_output VALUES ('1001:0:sweep:44136fa355b3:9d3fa96ff80b40fb:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085189);
INSERT INTO dbos.workflow_output VALUES ('1001:0:draft:44136fa355b3:53d7da297ca4467f:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085200);
INSERT INTO dbos.workflow_output VALUES ('1001:0:push::590cc00bc23648df:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085205);
INSERT INTO dbos.workflow_output VALUES ('0:0:sweep:9b150bcd5bc8:12132f30ac5e4927:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085208);
INSERT INTO dbos.workflow_output VALUES ('1001:2:recheck::17dfe324c88548a9:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085210);
INSERT INTO dbos.workflow_output VALUES ('1001:125:reconcile:44136fa355b3:27d4e451c2ff4962:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085235);
INSERT INTO dbos.workflow_output VALUES ('1001:0:head::deb665f806f14602:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085294);
INSERT INTO dbos.workflow_output VALUES ('1001:0:train:44136fa355b3:d3de4f94438e4333:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085296);
INSERT INTO dbos.workflow_output VALUES ('1001:0:labels_changed::3ed62e4412e44d68:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085341);
INSERT INTO dbos.workflow_output VALUES ('1001:0:labels_changed::edba05ef79194f70:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085399);
INSERT INTO dbos.workflow_output VALUES ('1001:0:landed::6920665070dc4a8a:1', NULL, '{"name":"GaveUp","message":"Resource not accessible by integration","code":null}', 1798225085439);
INSERT INTO dbos.workflow_status VALUES ('1001:2:ci_summary:5a958e8f833f:12d69acf673a4c69:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084512, 1798225085016, '1', NULL, NULL, NULL, 1, 'reports', NULL, NULL, NULL, 1798225084916, NULL, 225084454, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085016, 'null', NULL, NULL, false, 'labelbot', 'e40da0fb-4380-4352-8c1d-e2ec06a270a9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:ci_event::ebabdb40163b43c5:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084495, 1798225085018, '1', NULL, NULL, NULL, 1, 'reports', NULL, NULL, NULL, 1798225084916, NULL, 225084454, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085018, 'null', NULL, NULL, false, 'labelbot', 'f58b2bc7-d14c-4eee-ab7e-ab40c9ec745d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:124:ci_summary:44136fa355b3:d38bb51376bc4512:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084507, 1798225085028, '1', NULL, NULL, NULL, 1, 'reports', NULL, NULL, NULL, 1798225084916, NULL, 225084454, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085028, 'null', NULL, NULL, false, 'labelbot', 'd5cb3a7e-d21e-4d50-823b-4887ca02f739', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:58968c8e774d:cf34f6029cae4be8:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084490, 1798225085035, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798225084918, NULL, 225084455, '0:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085035, 'null', NULL, NULL, false, 'labelbot', '87c8589f-b05e-4085-8f74-362ed0c1c3be', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:sweep:8e48af1b15d5:8a8ce4dfc10644f0:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084505, 1798225085046, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798225084918, NULL, 225084455, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085046, 'null', NULL, NULL, false, 'labelbot', '2de7b403-2944-4562-bb3b-a9610da108c3', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:installation::395bb50758c14a26:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084485, 1798225085054, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798225084918, NULL, 225084455, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085054, 'null', NULL, NULL, false, 'labelbot', '0369fe2f-23f1-432c-b733-9a988438e9a2', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:merge_group::f845de0c257f44c4:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084512, 1798225085058, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225084933, NULL, 225084455, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085058, 'null', NULL, NULL, false, 'labelbot', '215477f4-cd25-4fe2-91e9-890b098305a1', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:config_applied::607fccbf2ec54693:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084496, 1798225085070, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225084933, NULL, 225084454, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085070, 'null', NULL, NULL, false, 'labelbot', 'c80f80df-d873-42da-8ee9-a628c4f739f2', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:125:commands::13d80089dcef415f:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084509, 1798225085074, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225084933, NULL, 225084454, '1012:4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085074, 'null', NULL, NULL, false, 'labelbot', 'aa5f120c-4c1d-4281-94fa-bdf51a4c74fe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:124:remind::91da9f9b3d5c49c9:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084508, 1798225085090, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225084933, NULL, 225084454, '1012:3', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085090, 'null', NULL, NULL, false, 'labelbot', '1374a4d4-87fa-4a6a-a08b-dbaa683bb0c5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:9af4b71c527e:b24f254304c24886:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084492, 1798225085182, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798225085111, NULL, 225084455, '0:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085182, 'null', NULL, NULL, false, 'labelbot', '174bb01f-6c0e-4ed7-a2db-1624d0671ab4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:sweep:44136fa355b3:9d3fa96ff80b40fb:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084504, 1798225085189, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798225085111, NULL, 1225084455, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085189, 'null', NULL, NULL, false, 'labelbot', '80f4426b-f2da-4a31-aadc-a47d6c893b6b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:draft:44136fa355b3:53d7da297ca4467f:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084498, 1798225085200, '1', NULL, NULL, NULL, 1, 'reports', NULL, NULL, NULL, 1798225085113, NULL, 1225084454, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085200, 'null', NULL, NULL, false, 'labelbot', 'c2fa1121-add8-4f26-8984-a7b9f9af1fbe', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:push::590cc00bc23648df:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084503, 1798225085205, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225085121, NULL, 225084454, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085205, 'null', NULL, NULL, false, 'labelbot', 'c729eba9-04a4-4203-ad52-6bb24ddb6d96', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:9b150bcd5bc8:12132f30ac5e4927:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084493, 1798225085208, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798225085111, NULL, 1225084455, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085208, 'null', NULL, NULL, false, 'labelbot', '54832e30-bd5f-4378-9e19-96dcfd3c0b72', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:recheck::17dfe324c88548a9:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084513, 1798225085210, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225085121, NULL, 225084455, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085210, 'null', NULL, NULL, false, 'labelbot', '5224ba9b-bfb4-45e9-bc29-0c83f8b4344b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:125:reconcile:44136fa355b3:27d4e451c2ff4962:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084511, 1798225085235, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225085121, NULL, 225084454, '1012:4', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085235, 'null', NULL, NULL, false, 'labelbot', 'b205b34e-5022-4ac6-a33c-0977d01f4489', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:head::deb665f806f14602:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084499, 1798225085294, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225085238, NULL, 225084455, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085294, 'null', NULL, NULL, false, 'labelbot', 'eb244f6d-e141-475b-8544-495d8891caed', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:train:44136fa355b3:d3de4f94438e4333:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084506, 1798225085296, '1', NULL, NULL, NULL, 1, 'upkeep', NULL, NULL, NULL, 1798225085240, NULL, 1225084455, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085296, 'null', NULL, NULL, false, 'labelbot', 'c55c46d1-852b-413b-99e4-332ae5d5f4a7', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:labels_changed::3ed62e4412e44d68:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084500, 1798225085341, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225085322, NULL, 225084455, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085341, 'null', NULL, NULL, false, 'labelbot', '2cf24e7b-7adf-4415-b2b2-7d4868f19e9e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:labels_changed::edba05ef79194f70:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084501, 1798225085399, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225085367, NULL, 225084455, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085399, 'null', NULL, NULL, false, 'labelbot', 'cca18548-73e3-48cb-9320-39dbc6952377', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:landed::6920665070dc4a8a:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084502, 1798225085439, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225085415, NULL, 225084455, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085439, 'null', NULL, NULL, false, 'labelbot', 'fc87983b-049b-4b49-b49f-708811abcbbf', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:6:closed::c30def75d77a4601:1', 'ERROR', 'job', NULL, NULL, NULL, NULL, NULL, NULL, 'e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225084514, 1798225085084, '1', NULL, NULL, NULL, 1, 'gate', NULL, NULL, NULL, 1798225084933, NULL, 225084455, '1012:6', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1798225085084, 'null', NULL, NULL, false, 'labelbot', 'ce737067-3330-420c-a560-c031ccbdf863', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:installation::89fb31f8eb434c78:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085483, 1798225085483, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085481, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'ed0b61a4-6021-4c2d-8607-9a6a72bc634b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:58968c8e774d:6ed4a5c1d06f4134:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085485, 1798225085485, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085480, '0:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '3f2ebae5-e148-47e7-8ad8-ad8fa46cfc97', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:9af4b71c527e:c48cbe5adf4c4b15:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085486, 1798225085486, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085480, '0:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '025f347b-3bc2-4fff-9e2e-f777bb322cb8', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:9b150bcd5bc8:79955a44006f4c34:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085488, 1798225085488, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 1225085481, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '7c1b40d8-ca2e-4061-b2fa-e43d1dcdca4c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:ci_event::491950f31bb0451c:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085489, 1798225085489, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'cf9c05a2-60a1-4348-9adc-9fb38af208ea', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:config_applied::db59f9217dc54679:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085491, 1798225085491, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '880b5b01-a348-467a-91ee-0b42bfc81f59', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:draft:44136fa355b3:cc068ab3a8954079:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085492, 1798225085492, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 1225085480, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'ff16a9dc-df31-4439-8e50-410eb1797e5f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:head::1a8574f241eb4cfd:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085493, 1798225085493, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '1ff3fd32-51cc-44c0-b7db-dcfc9c32ed98', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:labels_changed::d859d846344440b5:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085494, 1798225085494, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '84d46d63-2e1d-4fe4-8943-4d35f84ce72c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:labels_changed::dbb8c777cefb4aa9:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085495, 1798225085495, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '01558fb9-0b9e-4e00-a0c2-8784d8f0e102', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:landed::7b47d33094b64582:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085497, 1798225085497, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '3855d143-f4d7-44f4-83f5-198b593449d5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:push::fc7b2976b334473d:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085498, 1798225085498, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '36f235a3-0353-46fe-81a1-a16b353ccdc2', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:sweep:44136fa355b3:6d97f896942f4610:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085499, 1798225085499, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 1225085480, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'fbe81d69-d3f6-4dc0-a995-57657fbaa181', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:sweep:8e48af1b15d5:18004086615a4a71:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085500, 1798225085500, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '7dfc614d-921d-4231-9ef5-d8518a7c9b26', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:train:44136fa355b3:c98d636c828e469a:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085501, 1798225085501, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 1225085480, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'fd40800b-22ba-4b5c-9cc2-24006ae3dbd9', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:124:ci_summary:44136fa355b3:32b09538c2d14076:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085502, 1798225085502, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:0', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'd01d2407-61bd-46fc-882d-e13c24206276', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:124:remind::661eeefb5dc744b6:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085503, 1798225085503, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:3', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '5ab04496-f9c9-4de0-b631-a3d285ffd3ad', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:125:commands::2ff7954006a543f1:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085504, 1798225085504, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:4', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '440a2d34-23fa-4273-b839-87ec1db9a17f', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:125:reconcile:44136fa355b3:7bca9ba538fd4124:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085505, 1798225085505, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:4', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '55e13edc-4b1b-4562-9e90-1fc5da118a2b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:ci_summary:5a958e8f833f:6f08abfe39a74771:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085506, 1798225085506, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:1', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '7ebcc1af-3cf1-4666-a04c-4dfbf235ff6c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:merge_group::5eaa0d8bf2ef4e1f:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085507, 1798225085507, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '7aea4774-0f21-415f-9797-a5453f47ca17', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:recheck::23b9206edc174c1b:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085508, 1798225085508, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:2', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'e8195e87-59e3-48b6-8ecc-c1acd009174c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:6:closed::40e10d98df1d48f4:0', 'ENQUEUED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085509, 1798225085509, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085480, '1012:6', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '50994f0a-7729-4a8c-91ed-03fca858d0e5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:installation::f9640a6d8822459d:64197560389937', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085513, 1798225085513, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145511, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'a5106cf1-34d9-421b-afb3-b41bb4c23b4d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:58968c8e774d:d1b1fd6c79304661:253535391248044', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085514, 1798225085514, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085511, '0:0', NULL, NULL, NULL, 'portable_json', 1798225145513, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '0a330be7-4c0f-4a07-a70a-b0f631c63475', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:9af4b71c527e:b58fc26a5db84672:266444942736317', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085515, 1798225085515, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085511, '0:0', NULL, NULL, NULL, 'portable_json', 1798225145514, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '4a276002-6994-4b3a-bb70-04450424b9af', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0:0:sweep:9b150bcd5bc8:14f81317db224f70:206587505776823', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085517, 1798225085517, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 1225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145516, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '72657061-82cb-4290-959c-5eb27c885167', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:ci_event::e2c58582d800412b:107311483569357', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085518, 1798225085518, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:2', NULL, NULL, NULL, 'portable_json', 1798225145517, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'a8cea344-4112-42f7-9e9f-16ad98ffc89c', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:config_applied::da961eda55d0482a:196965866196998', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085526, 1798225085526, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145522, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'fe14de3f-51b4-420d-b223-148066e5e220', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:draft:44136fa355b3:64549842f1be4090:185167396039820', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085528, 1798225085528, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 1225085511, '1012:2', NULL, NULL, NULL, 'portable_json', 1798225145527, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '69e8ec25-16da-4817-90df-a8a6c1d7dfcb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:head::4084b1aadb4f4129:194186445487265', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085529, 1798225085529, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145528, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '745e0048-d52a-47fb-8e33-65523a835b94', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:labels_changed::8f17491b3fe44a8a:78728894200002', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085530, 1798225085530, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145529, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '6610c039-d999-451e-a6c3-d425694bbcf4', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:labels_changed::b6e96c9139914913:240827465751667', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085531, 1798225085531, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145530, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'b0b9217b-39ad-49a4-bab7-a5a60b876151', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:landed::69289a96e9db4a9d:249331244698885', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085535, 1798225085535, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145534, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '8690a0b1-d6b6-42de-b3dd-ca42b09065ab', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:push::3b6d50e61ed94048:52428094534879', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085536, 1798225085536, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145535, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '50ccaba9-4665-4ec3-bdb7-ff8f6ebe6a0e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:sweep:44136fa355b3:95e1d44182de4aea:4369538764706', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085537, 1798225085537, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 1225085511, '1012:1', NULL, NULL, NULL, 'portable_json', 1798225145536, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'a3c37948-6d6d-4891-982c-369dd78a206d', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:sweep:8e48af1b15d5:b291701d0edb42a7:258258861559256', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085538, 1798225085538, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:1', NULL, NULL, NULL, 'portable_json', 1798225145537, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '3a53eead-8768-4180-94e7-ef65715d1aa5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:0:train:44136fa355b3:1bd95d5ab1494c49:20453401154959', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085539, 1798225085539, '1', NULL, NULL, NULL, 0, 'upkeep', NULL, NULL, NULL, NULL, NULL, 1225085511, '1012:1', NULL, NULL, NULL, 'portable_json', 1798225145538, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '53a4d17b-4d57-461e-bcdd-b65f2c78028b', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:124:ci_summary:44136fa355b3:8f147fffd4344084:67888084697731', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085543, 1798225085543, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:0', NULL, NULL, NULL, 'portable_json', 1798225145542, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '67f2c067-9e77-4aa4-81a8-6240758d5215', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:124:remind::430cf8e7ef7e4e35:87287553590820', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085544, 1798225085544, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:3', NULL, NULL, NULL, 'portable_json', 1798225145543, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'd3340e50-9833-4197-b90a-b69cf2fa3d30', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:125:commands::ce2789f417584e09:59793852980127', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085545, 1798225085545, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:4', NULL, NULL, NULL, 'portable_json', 1798225145544, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', 'f513c3e2-34b6-4cff-9be0-2971d23edaf7', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:125:reconcile:44136fa355b3:0e7df77f12c04207:62555316055689', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085546, 1798225085546, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:4', NULL, NULL, NULL, 'portable_json', 1798225145545, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '5e157856-77c1-4daf-bd5d-361eb552c270', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:ci_summary:5a958e8f833f:2fe480836f504835:193727029398824', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085549, 1798225085549, '1', NULL, NULL, NULL, 0, 'reports', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:1', NULL, NULL, NULL, 'portable_json', 1798225145548, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '01853d55-da07-49e0-8a93-b2d6de4bfeab', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:merge_group::94670e8a3a8441b4:93923726767748', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085550, 1798225085550, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:2', NULL, NULL, NULL, 'portable_json', 1798225145549, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '92fdfe47-e785-4eb5-b404-e66228ab9c94', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:2:recheck::1824107024cf46bf:179681567028586', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085551, 1798225085551, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:2', NULL, NULL, NULL, 'portable_json', 1798225145550, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '99719db3-2955-4258-bf75-51b3eb78b214', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('1001:6:closed::85a1fd9b3e234e86:150705479000744', 'DELAYED', 'job', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798225085552, 1798225085552, '1', NULL, NULL, NULL, 0, 'gate', NULL, NULL, NULL, NULL, NULL, 225085511, '1012:6', NULL, NULL, NULL, 'portable_json', 1798225145551, false, false, NULL, 'null', NULL, NULL, false, 'labelbot', '1c3c45a2-e6d4-4586-ad1f-f7e6b9920a00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.labelbot_diff_links VALUES (1001, 3, 'D100', true, 'Improve the widget', 'Teach the widget to spin.', '["exported", "release notes: cuda"]');
INSERT INTO public.labelbot_diff_reports VALUES (1001, 3, 'D100', 1, 1798225080691294935, 'accepted', '{"exported_by": null, "imported_by": null, "reviewers": [], "accepted_by": ["ada"], "labels": ["release notes: cuda"], "note": "Theirs.", "head_sha": null}');
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'config:last-good', '{"path": ".github/labelbot.yml", "text": "ci: {enabled: true}\ndiffs: {minimize_notices: true}\nnotes: {keep_draft: true}\nsubscriptions: {tracking_issue: 1}\n"}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'config:judged-by', '"61de88e58ec5"', NULL);
INSERT INTO public.labelbot_documents VALUES (0, 0, 'ci:1:spent:1012', '[[1798225125.225329, 12, 1], [1798225135.2888, 14, 1], [1798225145.318279, 9, 1], [1798225155.33564, 9, 1], [1798225165.369082, 14, 1], [1798225175.400984, 9, 1], [1798225185.42685, 12, 1], [1798225185.474687, 9, 0], [1798225185.551873, 4, 0], [1798225190.617699, 4, 0], [1798225190.745229, 4, 0], [1798225190.777639, 4, 0], [1798225190.805829, 4, 0], [1798225195.865405, 4, 0], [1798225195.938543, 4, 0], [1798225226.467256, 4, 0]]', 1798228826.46727);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:heads:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:abc13fa66b4efbd5', '[]', 1798226010.0845);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:event:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6', '1798225110.102414', 1798228710.102422);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:heads:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:01e7b720ff566d53', '[]', 1798226010.092386);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'revision', '{"version": "main..bca210f878deb70f0575e974e7640fc5b404f4a1", "paths": ["src/widget.py"], "complete": true, "messages": ["Fail a test"], "problems": []}', 1799434710.116584);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'pull', '{"sha": "bca210f878deb70f0575e974e7640fc5b404f4a1", "check": "a6614232defd", "remind_at": null, "reminded": false, "inherited": null}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'note', '{"text": "Widgets spin.", "at": 1798225115.0, "replaced": null}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'commands:comment-1028-fa5a4bd7c1ac', '{}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'commands:through', '1039', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'subscriptions:1', '[["release notes: cuda", ["ada"]]]', 1798225235.184379);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'cc', '["ada"]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:event:bca210f878deb70f0575e974e7640fc5b404f4a1', '1798225175.403044', 1798228775.403052);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'ci:1:base:bca210f878deb70f0575e974e7640fc5b404f4a1:026e63cb9e60d1ef', '["6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6"]', 1798311525.217845);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:log:1034:e4a6a0577479b2b4', '{"lines": [{"number": 5, "text": "FAILED tests/test_ops.py::test_old - KeyError: ''x''"}], "signature": ["f9349996974620b6"], "context": [], "reason": "f9349996974620b6", "infrastructure": false, "names_tests": true, "timed_out": false, "subjects": ["FAILED tests/test_ops.py::test_old - KeyError: ''x''"]}', 1800817135.267429);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:line:d27218c3a91f1293', '[{"sha": "6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6", "message": "Update"}, {"sha": "ba5bfc9d29e57bda5c45cf82d9fff043329f313a", "message": "Update"}, {"sha": "dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102", "message": "Initial commit"}]', 1798311535.271098);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:run:1017:1', '[{"id": 1019, "origin": "actions", "name": "test", "outcome": "failed", "url": "https://github.com/octo/widgets/actions/runs/1017/job/1019", "family": "", "workflow": "", "suite_id": 1018, "attempt": 1, "message": "", "started_at": 1798225110.0, "ended_at": 1798225110.0}, {"id": 1020, "origin": "actions", "name": "lint", "outcome": "passed", "url": "https://github.com/octo/widgets/actions/runs/1017/job/1020", "family": "", "workflow": "", "suite_id": 1018, "attempt": 1, "message": "", "started_at": 1798225110.0, "ended_at": 1798225110.0}]', 1798397935.277466);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:log:1019:e4a6a0577479b2b4', '{"lines": [{"number": 5, "text": "FAILED tests/test_ops.py::test_old - KeyError: ''x''"}], "signature": ["f9349996974620b6"], "context": [], "reason": "f9349996974620b6", "infrastructure": false, "names_tests": true, "timed_out": false, "subjects": ["FAILED tests/test_ops.py::test_old - KeyError: ''x''"]}', 1800817135.283811);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:log:1037:e4a6a0577479b2b4', '{"lines": [{"number": 5, "text": "FAILED tests/test_ops.py::test_docs - KeyError: ''x''"}], "signature": ["aa4247fd58187360"], "context": [], "reason": "aa4247fd58187360", "infrastructure": false, "names_tests": true, "timed_out": false, "subjects": ["FAILED tests/test_ops.py::test_docs - KeyError: ''x''"]}', 1800817165.355103);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:commit:ba5bfc9d29e57bda5c45cf82d9fff043329f313a:runs', '[]', 1798228765.360609);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:commit:dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102:runs', '[]', 1798228765.362674);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:line:026e63cb9e60d1ef', '[{"sha": "6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6", "message": "Update"}, {"sha": "ba5bfc9d29e57bda5c45cf82d9fff043329f313a", "message": "Update"}, {"sha": "dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102", "message": "Initial commit"}]', 1798226065.36497);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:awaits:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:2', '2', 1798311585.469184);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:commit:ba5bfc9d29e57bda5c45cf82d9fff043329f313a:statuses', '[]', 1798228785.419034);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:commit:dd2dfa50dc8feca1e5303a87b2c6a42db3ebe102:statuses', '[]', 1798228785.421132);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'commands:comment-1039-b2952b62d705', '{}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:commit:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:statuses', '[]', 1798228785.461991);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:commit:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:runs', '[{"id": 1021, "workflow_id": 1045863722, "name": "Docs", "event": "push", "suite_id": 1022, "attempt": 1, "outcome": "pending", "url": "https://github.com/octo/widgets/actions/runs/1021", "started_at": 1798225110.0}, {"id": 1017, "workflow_id": 401937827, "name": "CI", "event": "push", "suite_id": 1018, "attempt": 1, "outcome": "failed", "url": "https://github.com/octo/widgets/actions/runs/1017", "started_at": 1798225110.0}]', 1798228785.465132);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'ci:1:commit:6ab9e3dd3a09945b25c4ab04a708c23b087fe7e6:1021', '[{"id": 1023, "origin": "actions", "name": "build", "outcome": "pending", "url": "https://github.com/octo/widgets/actions/runs/1021/job/1023", "family": "", "workflow": "", "suite_id": 1022, "attempt": 1, "message": "", "started_at": 1798225110.0, "ended_at": 0}]', 1798228785.468145);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'ci:1:verdicts', '{"b51d0e40da2e69d3": ["unknown", "no result on trunk to compare with", "", false], "b962bf12c1d8c938": ["broken trunk", "same failure on the merge base", "https://github.com/octo/widgets/actions/runs/1017/job/1019", false]}', 1800817185.469016);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'ci:1:comment', '{"id": 1033, "said": "725c1d7ecf65b6bb"}', 1806001185.474116);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'revision', '{"version": "main..929f9640bc8269918a6209919a8e2cc25ec65bf6", "paths": ["src/widget.py"], "complete": true, "messages": ["Spin\n\nSummary: Teach the widget to spin.\n\n\n\nReviewed By: ada-internal, grace-internal\n\nDifferential Revision: D100"], "problems": []}', 1799434790.594641);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'diffs:trail', '{"claimed": "D100", "unlinked_at": 0, "transfer": "1053/1798225080691294935", "head_sha": "929f9640bc8269918a6209919a8e2cc25ec65bf6"}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'pull', '{"sha": "929f9640bc8269918a6209919a8e2cc25ec65bf6", "check": "324165c78b27", "remind_at": null, "reminded": false, "inherited": null}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'commands:through', '1053', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'diffs:hidden', '[1053]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'diffs:note', '"Theirs."', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'cc', '["ada"]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 4, 'revision', '{"version": "main..9587915e367335b4e286dbc435585857db78c0c5", "paths": ["src/widget.py"], "complete": true, "messages": ["Improve the widget"], "problems": []}', 1799434790.755817);
INSERT INTO public.labelbot_documents VALUES (1001, 4, 'cc', '["ada"]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 4, 'diffs:offered', '{"successor": 5, "actor": "maintainer", "labels": ["release notes: cuda"]}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 4, 'pull', '{"sha": null, "check": "e015f5aa3f75", "remind_at": null, "reminded": false, "inherited": null}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 6, 'revision', '{"version": "main..2b9a620b52d24fbdc2b34fb350a34367af53f3c8", "paths": ["src/widget.py"], "complete": true, "messages": ["Improve the widget"], "problems": []}', 1799434795.909995);
INSERT INTO public.labelbot_documents VALUES (1001, 124, 'pull', '{"sha": "26ced0b5ea2b6f3c8b1e5090a6cdbdfae5a6f853", "check": "cb4dc1c566e1", "remind_at": null, "reminded": true, "inherited": null}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'training:1:page:0', '"[123, \"[MPS] Introduce sorting\", \"apple-fan\", [\"apple/sorting.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[122, \"[CUDA] Repair pooling\", \"nvidia-fan\", [\"nvidia/pooling.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[121, \"[MPS] Repair matmul\", \"apple-fan\", [\"apple/matmul.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[120, \"[CUDA] Introduce softmax\", \"nvidia-fan\", [\"nvidia/softmax.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[119, \"[MPS] Repair padding\", \"apple-fan\", [\"apple/padding.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[118, \"[CUDA] Repair sorting\", \"nvidia-fan\", [\"nvidia/sorting.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[117, \"[MPS] Introduce pooling\", \"apple-fan\", [\"apple/pooling.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[116, \"[CUDA] Repair matmul\", \"nvidia-fan\", [\"nvidia/matmul.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[115, \"[MPS] Repair softmax\", \"apple-fan\", [\"apple/softmax.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[114, \"[CUDA] Introduce padding\", \"nvidia-fan\", [\"nvidia/padding.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[113, \"[MPS] Repair sorting\", \"apple-fan\", [\"apple/sorting.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[112, \"[CUDA] Repair pooling\", \"nvidia-fan\", [\"nvidia/pooling.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n"', 1798398031.544093);
INSERT INTO public.labelbot_documents VALUES (1001, 5, 'revision', '{"version": "main..415d2e4353963c539961c46ad289844f4093ba96", "paths": ["src/widget.py"], "complete": true, "messages": ["Improve the widget"], "problems": []}', 1799434790.786408);
INSERT INTO public.labelbot_documents VALUES (1001, 6, 'cc', '["ada"]', NULL);
INSERT INTO public.labelbot_documents VALUES (0, 0, 'swept-until', '1798225171.465896', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'training:1:position', '["cursor:24", 24, 12]', 1798311631.544312);
INSERT INTO public.labelbot_documents VALUES (1001, 5, 'pull', '{"sha": "415d2e4353963c539961c46ad289844f4093ba96", "check": "8bb47c230826", "remind_at": null, "reminded": false, "inherited": null}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 6, 'pull', '{"sha": null, "check": "ff893580294f", "remind_at": null, "reminded": false, "inherited": null}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'training:scheduled', 'true', 1798311631.475658);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'training:1:page:12', '"[111, \"[MPS] Introduce matmul\", \"apple-fan\", [\"apple/matmul.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[110, \"[CUDA] Repair softmax\", \"nvidia-fan\", [\"nvidia/softmax.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[109, \"[MPS] Repair padding\", \"apple-fan\", [\"apple/padding.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[108, \"[CUDA] Introduce sorting\", \"nvidia-fan\", [\"nvidia/sorting.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[107, \"[MPS] Repair pooling\", \"apple-fan\", [\"apple/pooling.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[106, \"[CUDA] Repair matmul\", \"nvidia-fan\", [\"nvidia/matmul.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[105, \"[MPS] Introduce softmax\", \"apple-fan\", [\"apple/softmax.cpp\"], {\"release notes: mps\": \"area\", \"topic: new features\": \"topic\"}]\n[104, \"[CUDA] Repair padding\", \"nvidia-fan\", [\"nvidia/padding.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[103, \"[MPS] Repair sorting\", \"apple-fan\", [\"apple/sorting.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[102, \"[CUDA] Introduce pooling\", \"nvidia-fan\", [\"nvidia/pooling.cpp\"], {\"release notes: cuda\": \"area\", \"topic: new features\": \"topic\"}]\n[101, \"[MPS] Repair matmul\", \"apple-fan\", [\"apple/matmul.cpp\"], {\"release notes: mps\": \"area\", \"topic: bug fixes\": \"topic\"}]\n[100, \"[CUDA] Repair softmax\", \"nvidia-fan\", [\"nvidia/softmax.cpp\"], {\"release notes: cuda\": \"area\", \"topic: bug fixes\": \"topic\"}]\n"', 1798398031.544512);
INSERT INTO public.labelbot_documents VALUES (1001, 5, 'cc', '["ada"]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'labels', '[["ciflow/trunk", ""], ["exported", ""], ["good first issue", ""], ["landed", ""], ["release notes: cuda", "The CUDA backend"], ["release notes: mps", "Apple GPUs"], ["release notes: none", ""], ["release notes: xpu", ""], ["topic: bug fixes", ""], ["topic: new features", ""], ["topic: not user facing", ""]]', 1798225826.072491);
INSERT INTO public.labelbot_documents VALUES (1001, 2, 'labels:intended', '[{"label": "release notes: cuda", "present": true, "cause": "command", "actor": "outsider", "reason": "comment-1028", "at": 1798225115.0}]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 4, 'diffs:role:maintainer', '2', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'suggestions:1:models', '{"area": {"labels": ["release notes: cuda", "release notes: mps"], "uses": [12, 12], "biases": [-0.14376551247292998, -0.13349335975104812], "step": 0.003724983358007716, "examples": 26, "calibration": {"per_score": 0.8804403635937489, "per_lead": 1.7793486039761617, "offset": 0.06660878564688559, "ceiling": 0.8553393893144052}, "features": "eJxbJC/FWMhlyviQJ5ExSS6Kc/mlx1xqisrcC++t4/mxVlBogc4T4ZVAvGnaT9nU0uvy7mEMah+ehWn+BOKMJye1j/et1EsyPmqozq1jwbRzg+WhtmtWTDNbbS9dlbIvT5/lWnBVwaMIiCuBeNYPC3+FTyqBSkCsCcSKaZnBq6uYQgRu1EaKALHaY/aYiZdb4qvqu+IVLp1MVAJiFSAW+uGYWfTQM2vR7JUFOxuuFB3S4y57bpZTybS+q7JItaueSYC9aff7O82CF/laHp1ybkn6LN7WtH9W+6NnOt1Mf3d1K5g86VMGYqbVf/qLNBMmfl8hPDlJIGryymKRuU7CessXrdq+yuj1/rWNtnfWNqycuL4JiDuBuChZepPTDqMtF6VubPk07cnuQIO5h5gcXh85MO3YicNA3HR0/8mVS16dKkr8dy5It/pC4h6Wa5ei/9849MH3prps1h1GuZKnjWUtz5YfWfquqeL+u0+/FT5s0rf4wOg+86O7o8KPT/yFP43+rvvF5Lnmz8XAhv+sDAwMzEDMAsQCQMwExDxINCsS5oCKw/gwdQJQMwSganih8jBzYVgCzTwmqBgvFPNA9SOL8ULFYPbzIJnNiyQO0sMIdQOye1mhYgJI6mF+QPcfExofZgbMXJh/OJD8CbKXD8qH+RNmFgdUD4wNM5MFLWxg/gEAgQjHUQ==", "weights": "eJw1jTEOwjAMRb9dykqDMlU9QhduAmsOA4LDZIWbsPQIVaeIlJUSGyyEJctf+n7/C7NkB7gcg1IM75UwKdDMVSEN0WXAJ3znviP1yTzbUgkrKQHXw/kUYjsB+1s/HC+AMNCNpMkbY+xSG/VngX4Qzk547EiFrdHaTAPrF1AV4Pf3uyyW+txM7VI/tpYi3MzJm0daqg91f0YB"}, "topic": {"labels": ["topic: bug fixes", "topic: new features"], "uses": [16, 8], "biases": [0.049903829456267784, -0.34705486038637356], "step": 0.00520484607050738, "examples": 26, "calibration": {"per_score": 0.8246045706960486, "per_lead": 1.6765746031433666, "offset": 0.09209277068840441, "ceiling": 0.8277078382340535}, "features": "eJxbJC/FWMhlyviQJ5FxQsUcpilAbJS5gCVJLorz0aoezuWXHnOpKSpzL7y3jieIVZq/yGEq/4+1gkILdJ4IrwTioiX7RIOEUmU3Tfspm1p6Xd49jEHtw7MwzZ9AnPHkpPbxvpV6ScZHDQX295iKALE6t44F084NlofarlkVsTHZMs1stb10Vcq+PH2Wa8FVBY8iIK4E4lk/LPwVPqkEKgGxJhAz/SsJVEzLDF5dxRQicKM2UgSIE9x/RaYAcSoQH5o4O0rtMXvMxMst8VX1XfEKl04mKgGxChAL/XDMLHromRXUKZvt4PI42wWIF81eWbCz4UrRIT3usudmOZVM67sqi1S76pkE2Jt2v7/TLHiRr+XRKeeWpM/ibU37Z7U/eqbTzfR3V7eCyZM+ZSBmWv2nv0gzYeL3FcKTkwSiJq8sFpnr9NBwkZOw3vJFq7avMnq9f22j7Z21DSsnrm8C4k4gLkqW3uS0w2jLRakbWw6d+bT907QnuwMN5h5icnh95MC0YycOA3HT0f0nVy55daoo8d+5IN3qC4l7WK5div5/49AH35vqsll3Ch+oPWCUK3naWNbyTOgh35vlR5a+a6q4/+7Tb4UPm/QtPjC6z/y46eGdrxdbDL+7Oyr8+MRf+NPo77pfj3rCfjN5rvlzMbDhPysDAwMzELMAMSMSFoDSTEDMA6VhciA+KxTDxEBsTqg6mBxMnwCSOmYonwPNLJgbYFgCyRyYPUxQcR4oZkTDPFBzkdXAxFjR1HKg2Q1jw/TDwoAVSZwVKiaApB7mX5h7kN3MhMaHmYMcxjB/cyC5CWQ/H5QPCw+YeTC3MyOFCQeS+cjxiBymMLeBxACcZPe0", "weights": "eJwlj00KwjAUhCXmp8TUtnSnXQd6DFfiATyPeB4PIK48RiHr6q60tTE0Pw3ycPMYPoaZN9QV/XvXlUMutFRCW0ZdXxhuOHXc4AAKxetl80VxtWI2YKnKLh9wkKqphaYOxfWSzMSvl3RCEVxCDzmzzCYzOMvOcGarNp2SmbpkbmoUDYdGUChGBBlNzazhUgEBfnyc7sADhis0cBSH/N9AXVPDZ1IVPfG38/MALqDZSDx16TRmVbv9CB0wpFH32huejTgQTzwsKvofeX56AQ=="}}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 3, 'labels:intended', '[{"label": "release notes: cuda", "present": true, "cause": "internal", "actor": null, "reason": "the internal diff has it", "at": 0}]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 5, 'diffs:role:maintainer', '2', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'suggestions:1:edition', '"740003bac19948a9b8e238f1855d58ac"', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 5, 'labels:intended', '[{"label": "release notes: cuda", "present": true, "cause": "successor", "actor": "ada", "reason": "it supersedes #4", "at": 0}]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 5, 'diffs:offer:4', '{"successor": 5, "actor": "maintainer", "labels": ["release notes: cuda"]}', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 124, 'revision', '{"version": "main..26ced0b5ea2b6f3c8b1e5090a6cdbdfae5a6f853", "paths": ["apple/sorting.cpp"], "complete": true, "messages": ["[MPS] Introduce sorting"], "problems": []}', 1799434826.448058);
INSERT INTO public.labelbot_documents VALUES (1001, 6, 'labels:intended', '[{"label": "landed", "present": true, "cause": "mirror", "actor": null, "reason": "6b4142e2e97b851a319b0fcab23709b40e3fc19f landed it", "at": 0}]', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'config', '{"own": {"path": ".github/labelbot.yml", "text": "ci: {enabled: true}\ndiffs: {minimize_notices: true}\nnotes: {keep_draft: true}\nsubscriptions: {tracking_issue: 1}\n"}, "others": {".github/release.yml": null, ".github/release.yaml": null}, "problems": [], "warnings": []}', 1798225795.948893);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'swept-until', '1798225171.476233', NULL);
INSERT INTO public.labelbot_documents VALUES (1001, 0, 'training:1:page:24', '""', 1798398031.544704);
INSERT INTO public.labelbot_heads VALUES (1001, 2, 'bca210f878deb70f0575e974e7640fc5b404f4a1', true);
INSERT INTO public.labelbot_heads VALUES (1001, 3, '929f9640bc8269918a6209919a8e2cc25ec65bf6', true);
INSERT INTO public.labelbot_heads VALUES (1001, 4, '9587915e367335b4e286dbc435585857db78c0c5', false);
INSERT INTO public.labelbot_heads VALUES (1001, 5, '415d2e4353963c539961c46ad289844f4093ba96', true);
INSERT INTO public.labelbot_heads VALUES (1001, 6, '2b9a620b52d24fbdc2b34fb350a34367af53f3c8', false);
INSERT INTO public.labelbot_heads VALUES (1001, 124, '26ced0b5ea2b6f3c8b1e5090a6cdbdfae5a6f853', true);
INSERT INTO public.labelbot_label_acts VALUES (1001, 2, 'release notes: cuda', 'release notes: cuda', true, 'command', 'outsider', 'comment-1028', 1798225115);
INSERT INTO public.labelbot_label_acts VALUES (1001, 3, 'exported', 'exported', true, 'mirror', NULL, 'the PR was exported', 1798225190.572372);
INSERT INTO public.labelbot_label_acts VALUES (1001, 3, 'release notes: cuda', 'release notes: cuda', true, 'internal', NULL, 'the internal diff has it', 1798225190.686405);
INSERT INTO public.labelbot_label_acts VALUES (1001, 4, 'release notes: cuda', 'release notes: cuda', true, 'person', NULL, '', 1798225190.758424);
INSERT INTO public.labelbot_label_acts VALUES (1001, 5, 'release notes: cuda', 'release notes: cuda', true, 'successor', 'ada', 'it supersedes #4', 1798225195.844172);
INSERT INTO public.labelbot_label_acts VALUES (1001, 6, 'release notes: cuda', 'release notes: cuda', true, 'person', 'maintainer', '', 1798225195);
INSERT INTO public.labelbot_label_acts VALUES (1001, 6, 'landed', 'landed', true, 'mirror', NULL, '6b4142e2e97b851a319b0fcab23709b40e3fc19f landed it', 1798225226.004504);
INSERT INTO public.labelbot_landings VALUES (1001, 6, '6b4142e2e97b851a319b0fcab23709b40e3fc19f', 'main', 1798225080999996658, 'D200', NULL);
INSERT INTO public.labelbot_repositories VALUES (1001, 'octo/widgets', 1012, 1798225079);
INSERT INTO public.labelbot_version VALUES ('0002');
INSERT INTO public.labelbot_workers VALUES ('e426ee34-1e4e-4f87-8af5-149602af3f0d', 1798225099.59294);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_pkey PRIMARY KEY (version_id);
ALTER TABLE ONLY dbos.application_versions
    ADD CONSTRAINT application_versions_version_name_key UNIQUE (version_name);
ALTER TABLE ONLY dbos.dbos_migrations
    ADD CONSTRAINT dbos_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY dbos.durable_object_state
    ADD CONSTRAINT durable_object_state_pkey PRIMARY KEY (application_name, object_name, object_id, key);
ALTER TABLE ONLY dbos.event_dispatch_kv
    ADD CONSTRAINT event_dispatch_kv_pkey PRIMARY KEY (service_name, workflow_fn_name, key);
ALTER TABLE ONLY dbos.external_objects
    ADD CONSTRAINT external_objects_pkey PRIMARY KEY (store_id, object_key);
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (message_uuid);
ALTER TABLE ONLY dbos.operation_outputs
    ADD CONSTRAINT operation_outputs_pkey PRIMARY KEY (workflow_uuid, function_id);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_name_key UNIQUE (name);
ALTER TABLE ONLY dbos.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue_id);
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (workflow_uuid, key, "offset");
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_pkey PRIMARY KEY (workflow_uuid, function_id, key);
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_pkey PRIMARY KEY (workflow_uuid, key);
ALTER TABLE ONLY dbos.workflow_input
    ADD CONSTRAINT workflow_input_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_output
    ADD CONSTRAINT workflow_output_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_pkey PRIMARY KEY (schedule_id);
ALTER TABLE ONLY dbos.workflow_schedules
    ADD CONSTRAINT workflow_schedules_schedule_name_key UNIQUE (schedule_name);
ALTER TABLE ONLY dbos.workflow_status
    ADD CONSTRAINT workflow_status_pkey PRIMARY KEY (workflow_uuid);
ALTER TABLE ONLY public.labelbot_diff_links
    ADD CONSTRAINT labelbot_diff_links_pkey PRIMARY KEY (repo_id, number);
ALTER TABLE ONLY public.labelbot_diff_reports
    ADD CONSTRAINT labelbot_diff_reports_pkey PRIMARY KEY (repo_id, number, diff_id);
ALTER TABLE ONLY public.labelbot_documents
    ADD CONSTRAINT labelbot_documents_pkey PRIMARY KEY (repo_id, number, kind);
ALTER TABLE ONLY public.labelbot_heads
    ADD CONSTRAINT labelbot_heads_pkey PRIMARY KEY (repo_id, number);
ALTER TABLE ONLY public.labelbot_label_acts
    ADD CONSTRAINT labelbot_label_acts_pkey PRIMARY KEY (repo_id, number, folded);
ALTER TABLE ONLY public.labelbot_landings
    ADD CONSTRAINT labelbot_landings_pkey PRIMARY KEY (repo_id, number, sha);
ALTER TABLE ONLY public.labelbot_paces
    ADD CONSTRAINT labelbot_paces_pkey PRIMARY KEY (installation_id, name);
ALTER TABLE ONLY public.labelbot_repositories
    ADD CONSTRAINT labelbot_repositories_pkey PRIMARY KEY (repo_id);
ALTER TABLE ONLY public.labelbot_samples
    ADD CONSTRAINT labelbot_samples_pkey PRIMARY KEY (name, label);
ALTER TABLE ONLY public.labelbot_version
    ADD CONSTRAINT labelbot_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.labelbot_workers
    ADD CONSTRAINT labelbot_workers_pkey PRIMARY KEY (worker_id);
CREATE INDEX idx_application_versions_owner_timestamp ON dbos.application_versions USING btree (application_name, version_timestamp DESC);
CREATE INDEX idx_application_versions_timestamp ON dbos.application_versions USING btree (version_timestamp DESC);
CREATE INDEX idx_external_objects_store_created_at ON dbos.external_objects USING btree (store_id, created_at);
CREATE INDEX idx_operation_outputs_completed_at_function_name_v2 ON dbos.operation_outputs USING btree (completed_at_epoch_ms, function_name) INCLUDE (application_name);
CREATE INDEX idx_operation_outputs_retention ON dbos.operation_outputs USING btree (retention_timestamp);
CREATE INDEX idx_workflow_input_retention ON dbos.workflow_input USING btree (retention_timestamp);
CREATE INDEX idx_workflow_output_retention ON dbos.workflow_output USING btree (retention_timestamp);
CREATE INDEX idx_workflow_status_archive_pending ON dbos.workflow_status USING btree (application_name, completed_at, workflow_uuid) WHERE (archive_pending IS TRUE);
CREATE INDEX idx_workflow_status_attributes ON dbos.workflow_status USING gin (attributes) WHERE (attributes IS NOT NULL);
CREATE INDEX idx_workflow_status_completed_at ON dbos.workflow_status USING btree (completed_at) WHERE (completed_at IS NOT NULL);
CREATE INDEX idx_workflow_status_deadline_v2 ON dbos.workflow_status USING btree (workflow_deadline_epoch_ms) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text, 'DELAYED'::text, 'SUSPENDED'::text])) AND (workflow_deadline_epoch_ms IS NOT NULL));
CREATE INDEX idx_workflow_status_delayed ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'DELAYED'::text);
CREATE INDEX idx_workflow_status_failed ON dbos.workflow_status USING btree (status, created_at) WHERE (status = ANY (ARRAY['ERROR'::text, 'CANCELLED'::text, 'MAX_RECOVERY_ATTEMPTS_EXCEEDED'::text]));
CREATE INDEX idx_workflow_status_forked_from ON dbos.workflow_status USING btree (forked_from) WHERE (forked_from IS NOT NULL);
CREATE INDEX idx_workflow_status_in_flight_v2 ON dbos.workflow_status USING btree (queue_name, status, priority, created_at) INCLUDE (application_name) WHERE (status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text]));
CREATE INDEX idx_workflow_status_object ON dbos.workflow_status USING btree (object_name, created_at) INCLUDE (application_name) WHERE (object_name IS NOT NULL);
CREATE INDEX idx_workflow_status_object_id ON dbos.workflow_status USING btree (object_id, created_at) INCLUDE (application_name) WHERE (object_id IS NOT NULL);
CREATE INDEX idx_workflow_status_parent_workflow_id ON dbos.workflow_status USING btree (parent_workflow_id) WHERE (parent_workflow_id IS NOT NULL);
CREATE INDEX idx_workflow_status_partition_dequeue_v3 ON dbos.workflow_status USING btree (queue_name, status, queue_partition_key, priority, created_at, workflow_uuid) INCLUDE (application_name) WHERE ((status = ANY (ARRAY['ENQUEUED'::text, 'PENDING'::text])) AND (queue_partition_key IS NOT NULL));
CREATE INDEX idx_workflow_status_pending ON dbos.workflow_status USING btree (created_at) WHERE (status = 'PENDING'::text);
CREATE INDEX idx_workflow_status_rate_limited ON dbos.workflow_status USING btree (queue_name, started_at_epoch_ms) WHERE (rate_limited = true);
CREATE INDEX idx_workflow_status_schedule_name ON dbos.workflow_status USING btree (schedule_name) WHERE (schedule_name IS NOT NULL);
CREATE INDEX idx_workflow_status_started_at ON dbos.workflow_status USING btree (started_at_epoch_ms) WHERE (started_at_epoch_ms IS NOT NULL);
CREATE INDEX idx_workflow_status_suspended ON dbos.workflow_status USING btree (delay_until_epoch_ms) WHERE (status = 'SUSPENDED'::text);
CREATE INDEX idx_workflow_topic ON dbos.notifications USING btree (destination_uuid, topic);
CREATE UNIQUE INDEX uq_application_versions_owner_version ON dbos.application_versions USING btree (application_name, version_name) WHERE (application_name IS NOT NULL);
CREATE UNIQUE INDEX uq_application_versions_unclaimed_version ON dbos.application_versions USING btree (version_name) WHERE (application_name IS NULL);
CREATE UNIQUE INDEX uq_workflow_status_dedup_id ON dbos.workflow_status USING btree (queue_name, deduplication_id) WHERE (deduplication_id IS NOT NULL);
CREATE INDEX workflow_status_created_at_index ON dbos.workflow_status USING btree (created_at);
CREATE INDEX labelbot_diff_links_by_diff ON public.labelbot_diff_links USING btree (repo_id, diff_id);
CREATE INDEX labelbot_diff_reports_by_diff ON public.labelbot_diff_reports USING btree (repo_id, diff_id);
CREATE INDEX labelbot_documents_by_expiry ON public.labelbot_documents USING btree (expires_at);
CREATE INDEX labelbot_heads_by_sha ON public.labelbot_heads USING btree (repo_id, sha);
CREATE INDEX labelbot_landings_by_diff ON public.labelbot_landings USING btree (repo_id, diff_id);
CREATE TRIGGER dbos_notifications_trigger AFTER INSERT ON dbos.notifications FOR EACH ROW EXECUTE FUNCTION dbos.notifications_function();
ALTER TABLE ONLY dbos.notifications
    ADD CONSTRAINT notifications_destination_uuid_fkey FOREIGN KEY (destination_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.streams
    ADD CONSTRAINT streams_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events_history
    ADD CONSTRAINT workflow_events_history_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
ALTER TABLE ONLY dbos.workflow_events
    ADD CONSTRAINT workflow_events_workflow_uuid_fkey FOREIGN KEY (workflow_uuid) REFERENCES dbos.workflow_status(workflow_uuid) ON UPDATE CASCADE ON DELETE CASCADE;
