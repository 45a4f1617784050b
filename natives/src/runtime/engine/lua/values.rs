//! Between the values of Lua and the cells of natives. What is accepted, and the words for what is
//! not, are the game's (MirrorImaged).

use jass_parser::hir::{HandleTypeId, NativeId, Type};
use lua_vm::{Handle as Userdata, Interrupt, Value};

use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Engine, Real, Str};
use crate::runtime::handles::Handle;

impl Cx<'_> {
    /// Lays out the arguments of the running host function for a native.
    pub(super) fn convert_arguments(&mut self, native: NativeId) -> Result<(), Interrupt> {
        for (index, param) in self.script.declaration(native).params.iter().enumerate() {
            let cell = self.convert_argument(index, param.ty)?;
            self.engine.set_argument(index, cell);
        }
        Ok(())
    }

    pub(super) fn convert_argument(&mut self, index: usize, ty: Type) -> Result<u32, Interrupt> {
        let scope = self.script.scope();
        let Engine { vm: cells, lua: Some(lua) } = &mut self.engine else { return Ok(0) };
        let given = lua.vm.arguments().get(index).copied();
        let value = given.unwrap_or(Value::NIL);
        let bad = |text: String| Interrupt::BadArgument(index, text);
        let wanted = match ty {
            Type::Boolean => return Ok(value.is_true().into()),
            Type::Integer | Type::Real => match lua.vm.to_real(value) {
                Some(real) if ty == Type::Real => return Ok(real.to_bits()),
                Some(_) => {
                    let whole = lua.vm.to_integer(value).map(|whole| whole as u32);
                    return whole.ok_or_else(|| bad("number has no integer representation".into()));
                }
                None => "number",
            },
            Type::String => match lua.vm.to_text(value).and_then(|text| lua.vm.bytes(text)) {
                Some(text) => {
                    let text = &text[..memchr::memchr(0, text).unwrap_or(text.len())];
                    let interned = cells.strings_mut().intern(text);
                    return interned.map(|it| it.0).map_err(|reason| lua.stop_for(reason));
                }
                None => "string",
            },
            _ if value.is_nil() => return Ok(0),
            Type::Code if value.is_function() => {
                let cell = lua.callbacks.cell(&mut lua.vm, value);
                return cell.ok_or_else(|| bad("natives hold too many functions".into()));
            }
            Type::Code => return Err(bad("function expected".into())),
            _ => {
                let handle = lua.vm.handle(value).filter(|&it| scope.extends(type_of(it), ty));
                let refusal = || bad(format!("{} expected", scope.type_name(ty)));
                return handle.map(|handle| handle.id).ok_or_else(refusal);
            }
        };
        let got = match (given, lua.vm.handle(value)) {
            (None, _) => "no value",
            (_, Some(handle)) => scope.type_name(type_of(handle)),
            _ => value.type_name(),
        };
        Err(bad(format!("{wanted} expected, got {got}")))
    }

    /// The value of a native's result. A handle's id stays taken until its userdata is collected.
    pub(super) fn convert_result(&mut self, ty: Type, cell: u32) -> Option<Value> {
        let program = self.script.lua_program();
        let Runtime { engine: Engine { vm: cells, lua }, state, .. } = &mut **self;
        let vm = &mut lua.as_mut()?.vm;
        Some(match ty {
            Type::Nothing => return None,
            Type::Integer => Value::integer(cell as i32),
            Type::Real => Value::real(Real::from_bits(cell)),
            Type::Boolean => Value::boolean(cell != 0),
            Type::String => vm.string(cells.strings().text(Str(cell))),
            Type::Handle(ty) if cell != 0 || program.is_constant_type(ty) => {
                let userdata = Userdata { id: cell, ty: ty.0 };
                if !program.is_constant_type(ty) && !vm.has_userdata(userdata) {
                    state.handles.retain(<Handle>::from_id(cell));
                }
                vm.userdata(userdata)
            }
            _ => Value::NIL,
        })
    }
}

pub(super) fn type_of(userdata: Userdata) -> Type {
    Type::Handle(HandleTypeId(userdata.ty))
}
