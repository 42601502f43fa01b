//! An AppContainer. A process in it has no network, and can use only the files that are granted to
//! all such containers, as the system's are, or to one of its capabilities.
//!
//! Each folder has capabilities of its own, so no program holds the one for another student's.

use std::ffi::{CStr, c_void};
use std::mem::transmute;
use std::os::windows::ffi::OsStrExt as _;
use std::path::Path;
use std::process::Command;
use std::ptr::{null, null_mut};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use sha1_smol::Sha1;
use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    EXPLICIT_ACCESS_W, GRANT_ACCESS, GetNamedSecurityInfoW, SE_FILE_OBJECT, SetEntriesInAclW,
    SetNamedSecurityInfoW, TRUSTEE_IS_SID, TRUSTEE_W,
};
use windows_sys::Win32::Security::{
    ACCESS_ALLOWED_ACE, ACL, DACL_SECURITY_INFORMATION, EqualSid, GetAce, PSID,
    SECURITY_APP_PACKAGE_AUTHORITY, SECURITY_CAPABILITIES, SID_AND_ATTRIBUTES,
    SID_IDENTIFIER_AUTHORITY, SUB_CONTAINERS_AND_OBJECTS_INHERIT,
};
use windows_sys::Win32::Storage::FileSystem::{
    DELETE, FILE_GENERIC_EXECUTE, FILE_GENERIC_READ, FILE_GENERIC_WRITE,
};
use windows_sys::Win32::System::LibraryLoader::{
    GetProcAddress, LOAD_LIBRARY_SEARCH_SYSTEM32, LoadLibraryExW,
};
use windows_sys::core::{HRESULT, PCWSTR};

use super::calls::{checked, checked_code, wide};
use crate::sandbox::limits::Access;

const NAME: &str = "cornmaze.programs";
const READING: u32 = FILE_GENERIC_READ | FILE_GENERIC_EXECUTE;
const WRITING: u32 = READING | FILE_GENERIC_WRITE | DELETE;

const SE_GROUP_ENABLED: u32 = 4;
const ACCESS_ALLOWED_ACE_TYPE: u8 = 0;
/// This is `ERROR_ALREADY_EXISTS` as an `HRESULT`.
const ALREADY_EXISTS: HRESULT = 0x8007_00B7_u32 as i32;

type AnyFunction = unsafe extern "system" fn() -> isize;
type CreateProfile = unsafe extern "system" fn(
    PCWSTR,
    PCWSTR,
    PCWSTR,
    *const SID_AND_ATTRIBUTES,
    u32,
    *mut PSID,
) -> HRESULT;
type DeriveSid = unsafe extern "system" fn(PCWSTR, *mut PSID) -> HRESULT;

/// Wine lacks these functions, so they are looked up only now.
fn from_userenv(name: &CStr) -> io::Result<AnyFunction> {
    // SAFETY: the names end in zeroes, and the library is the system's own and stays loaded.
    unsafe {
        let library =
            LoadLibraryExW(wide("userenv.dll").as_ptr(), null_mut(), LOAD_LIBRARY_SEARCH_SYSTEM32);
        checked((!library.is_null()).into())?;
        GetProcAddress(library, name.as_ptr().cast()).ok_or_else(io::Error::last_os_error)
    }
}

/// Registers the container for this user, unless an earlier run has. Its SID is never freed.
fn container_sid() -> io::Result<PSID> {
    static ADDRESS: Mutex<usize> = Mutex::new(0);
    let mut address = ADDRESS.lock().unwrap_or_else(PoisonError::into_inner);
    if *address != 0 {
        return Ok(*address as PSID);
    }
    let create = from_userenv(c"CreateAppContainerProfile")?;
    let derive = from_userenv(c"DeriveAppContainerSidFromAppContainerName")?;
    let (text, mut sid) = (wide(NAME), null_mut());
    let name = text.as_ptr();
    // SAFETY: the functions have these types, the name ends in a zero, and they write only to `sid`.
    let result = unsafe {
        let create = transmute::<AnyFunction, CreateProfile>(create);
        match create(name, name, name, null(), 0, &raw mut sid) {
            ALREADY_EXISTS => transmute::<AnyFunction, DeriveSid>(derive)(name, &raw mut sid),
            result => result,
        }
    };
    if result < 0 {
        return Err(io::Error::from_raw_os_error(result));
    }
    *address = sid as usize;
    Ok(sid)
}

/// This is a `SID` of the form that Windows gives a named capability: `S-1-15-3-1024` and a hash.
#[repr(C)]
struct Capability {
    revision: u8,
    count: u8,
    authority: SID_IDENTIFIER_AUTHORITY,
    parts: [u32; 10],
}

impl Capability {
    /// It is the same in every run, so a compiler's folder needs only one grant, ever.
    fn of(path: &Path, rights: u32) -> Self {
        let name = Vec::from_iter(path.as_os_str().encode_wide().flat_map(u16::to_le_bytes));
        let hash = Sha1::from(name).digest().bytes();
        let mut parts = [3, 1024, 3083, rights, 0, 0, 0, 0, 0, 0];
        for (part, bytes) in parts[4..].iter_mut().zip(hash.as_chunks().0) {
            *part = u32::from_le_bytes(*bytes);
        }
        Self { revision: 1, count: 10, authority: SECURITY_APP_PACKAGE_AUTHORITY, parts }
    }

    fn sid(&self) -> PSID {
        (&raw const *self).cast_mut().cast()
    }
}

pub struct Container {
    sid: PSID,
    /// These point into `_capabilities`.
    enabled: Vec<SID_AND_ATTRIBUTES>,
    _capabilities: Vec<Capability>,
}

impl Container {
    /// Grants the files, and gives `command` the variable without which it could not start inside.
    pub fn prepare(command: &mut Command, access: Access) -> io::Result<Self> {
        let sid = container_sid()?;
        let mut capabilities = vec![grant(access.writable, WRITING)?];
        // We may not change what is in Program Files, but every container can read there.
        capabilities.extend(access.readable.iter().flat_map(|path| grant(path, READING)));
        // Windows moves the process's `TEMP` to this place.
        command.env("LOCALAPPDATA", access.writable);
        fs::create_dir_all(access.writable.join("Packages").join(NAME).join(r"AC\Temp"))?;
        let enable =
            |it: &Capability| SID_AND_ATTRIBUTES { Sid: it.sid(), Attributes: SE_GROUP_ENABLED };
        Ok(Self {
            sid,
            enabled: capabilities.iter().map(enable).collect(),
            _capabilities: capabilities,
        })
    }

    /// The result points into `self`.
    pub fn security(&self) -> SECURITY_CAPABILITIES {
        SECURITY_CAPABILITIES {
            AppContainerSid: self.sid,
            Capabilities: self.enabled.as_ptr().cast_mut(),
            CapabilityCount: self.enabled.len() as u32,
            Reserved: 0,
        }
    }
}

/// Dropping it frees memory that Windows allocated for us.
struct Allocated(*mut c_void);

impl Drop for Allocated {
    fn drop(&mut self) {
        // SAFETY: it came from a call whose result is to be freed in this way.
        unsafe { LocalFree(self.0) };
    }
}

/// Gives `rights` on all at and below `path` to the capability that it returns.
fn grant(path: &Path, rights: u32) -> io::Result<Capability> {
    // No thread may start a compiler while another is still half way through its files.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let (capability, path) = (Capability::of(path, rights), wide(path));
    let entry = EXPLICIT_ACCESS_W {
        grfAccessPermissions: rights,
        grfAccessMode: GRANT_ACCESS,
        grfInheritance: SUB_CONTAINERS_AND_OBJECTS_INHERIT,
        Trustee: TRUSTEE_W {
            TrusteeForm: TRUSTEE_IS_SID,
            ptstrName: capability.sid().cast(),
            ..TRUSTEE_W::default()
        },
    };
    let (name, kind, part) = (path.as_ptr(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION);
    let (mut old, mut new, mut descriptor) = (null_mut(), null_mut(), null_mut());
    // SAFETY: the name ends in a zero. `old` points into `descriptor`, which outlives its uses.
    unsafe {
        let (sid, list) = (null_mut(), null_mut());
        checked_code(GetNamedSecurityInfoW(
            name,
            kind,
            part,
            sid,
            sid,
            &raw mut old,
            list,
            &raw mut descriptor,
        ))?;
        let _descriptor = Allocated(descriptor);
        // Without a list everyone may do anything, and one with only our entry would lock the user out.
        if !old.is_null() && !has_entry(old, &capability)? {
            checked_code(SetEntriesInAclW(1, &raw const entry, old, &raw mut new))?;
            let _new = Allocated(new.cast());
            checked_code(SetNamedSecurityInfoW(
                name,
                kind,
                part,
                null_mut(),
                null_mut(),
                new,
                null(),
            ))?;
        }
    }
    Ok(capability)
}

/// # Safety
///
/// `list` must point to a valid access control list.
unsafe fn has_entry(list: *const ACL, capability: &Capability) -> io::Result<bool> {
    // SAFETY: every entry starts with a header, and one of this type has a SID at `SidStart`.
    unsafe {
        for index in 0..(*list).AceCount {
            let mut entry = null_mut();
            checked(GetAce(list, index.into(), &raw mut entry))?;
            let entry = entry.cast::<ACCESS_ALLOWED_ACE>();
            if (*entry).Header.AceType == ACCESS_ALLOWED_ACE_TYPE
                && EqualSid((&raw mut (*entry).SidStart).cast(), capability.sid()) != 0
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
