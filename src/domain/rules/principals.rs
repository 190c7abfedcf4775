//! Adding and changing principals.

use super::company::CompanyDraft;
use crate::{
    domain::{
        Error, Id, Result,
        changes::Signal,
        directory::Principal,
        error::ensure,
        mentions::fold,
        values::{Digest, id_text},
    },
    proto::{DirectoryChange, EventType, Role},
};

const DEFAULT_CONCURRENT_RUNS: i32 = 4;

impl CompanyDraft<'_> {
    pub(super) fn create_principal(&mut self, values: &Principal) -> Result<Id> {
        let id = self.ids.draw();
        let principal = Principal { id, create_time: self.state.now, ..values.clone() };
        self.put_principal(EventType::PrincipalCreated, principal, &[])?;
        Ok(id)
    }

    pub(super) fn update_principal(&mut self, values: &Principal, fields: &[String]) -> Result<()> {
        let directory = &self.state.directory;
        let former = directory.find("principal.id", values.id)?;
        let mut principal = Principal::clone(former);
        for field in fields {
            match field.as_str() {
                "name" => principal.name.clone_from(&values.name),
                "role" => principal.role = values.role,
                "external_id" => principal.external_id.clone_from(&values.external_id),
                "disabled" => principal.disabled = values.disabled,
                "paused" => principal.paused = values.paused,
                "low_trust" => principal.low_trust = values.low_trust,
                "max_concurrent_runs" => principal.max_concurrent_runs = values.max_concurrent_runs,
                "relay" => principal.relay = values.relay,
                "runs_agent_ids" => principal.runs_agent_ids.clone_from(&values.runs_agent_ids),
                _ => {
                    return Err(Error::invalid(
                        "update_mask",
                        "names a field that cannot be updated",
                    ));
                }
            }
        }
        let mut others = directory.board().filter(|member| member.id != principal.id);
        ensure!(
            (principal.is_admin() && !principal.disabled) || others.any(|member| member.is_admin()),
            LastAdmin,
            "this is the company's last admin; make another admin first"
        );
        if former.can_decide() && !principal.can_decide() {
            self.out.changes.signals.push(Signal::PrincipalRestricted(principal.id));
        }
        self.put_principal(EventType::PrincipalUpdated, principal, fields)
    }

    fn put_principal(
        &mut self,
        r#type: EventType,
        mut principal: Principal,
        fields: &[String],
    ) -> Result<()> {
        self.check_principal(&principal)?;
        if principal.is_user() {
            principal.role.get_or_insert(Role::Member);
        }
        if principal.is_agent() && principal.max_concurrent_runs == 0 {
            principal.max_concurrent_runs = DEFAULT_CONCURRENT_RUNS;
        }
        principal.name_digest = Digest::of(&[fold(&principal.name).as_bytes()]);
        principal.directory_version = self.company.directory_version;
        let (principal_id, fields) = (id_text(principal.id), fields.to_vec());
        self.emit(r#type, DirectoryChange { principal_id, fields, ..Default::default() });
        self.out.reply.principal = Some(principal.clone());
        self.out.changes.principals.push(principal);
        Ok(())
    }

    fn check_principal(&self, it: &Principal) -> Result<()> {
        let directory = &self.state.directory;
        let only_for = [
            ("role", it.role.is_some(), it.is_user(), "users"),
            ("paused", it.paused, it.is_agent(), "agents"),
            ("low_trust", it.low_trust, it.is_agent(), "agents"),
            ("max_concurrent_runs", it.max_concurrent_runs != 0, it.is_agent(), "agents"),
            ("relay", it.relay, it.is_service(), "services"),
            ("runs_agent_ids", !it.runs_agent_ids.is_empty(), it.is_service(), "services"),
        ];
        for (field, is_set, fits, kinds) in only_for {
            ensure!(
                fits || !is_set,
                Error::invalid(
                    format_args!("principal.{field}"),
                    format_args!("is only for {kinds}")
                )
            );
        }
        for id in &it.runs_agent_ids {
            const FIELD: &str = "principal.runs_agent_ids";
            ensure!(
                directory.find(FIELD, *id)?.is_agent(),
                Error::invalid(FIELD, "must name agents only")
            );
        }
        let by_external_id = it.external_id.as_ref().and_then(|id| directory.with_external_id(id));
        let holders = [
            ("principal.name", directory.named(&it.name)),
            ("principal.external_id", by_external_id.map(|holder| holder.id)),
        ];
        for (field, holder_id) in holders {
            if let Some(holder_id) = holder_id.filter(|id| *id != it.id) {
                return Err(Error::taken(field, holder_id));
            }
        }
        Ok(())
    }
}
