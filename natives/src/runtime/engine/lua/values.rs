//! Between the values of Lua and the cells of natives. What is accepted, and the words for what is
//! not, are the game's (MirrorImaged).

use jass_parser::hir::{HandleTypeId, Type};
use jass_parser::{Param, Scope};
use jass_vm::Vm as Cells;
use lua_vm::{Halt, Handle as Userdata, Interrupt, Kind, Value};

use super::Lua;
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Engine, Real, Str};
use crate::runtime::handles::Handle;

impl Cx<'_> {
    /// Lays out the arguments of the running host function for a native.
    #[inline]
    pub(super) fn convert_arguments(&mut self, params: &[Param]) -> Result<(), Interrupt> {
        let Engine { vm: cells, lua: Some(lua) } = &mut self.engine else { return Ok(()) };
        // Nearly all arguments are just of their parameter's type.
        let exact = params.iter().zip(lua.vm.arguments()).map_while(|(param, &value)| {
            Some(match (param.ty, value.kind()) {
                (Type::Integer, Kind::Integer(whole)) => whole as u32,
                (Type::Real, Kind::Real(real)) => real.to_bits(),
                (ty, _) => lua.vm.handle(value).filter(|&it| type_of(it) == ty)?.id,
            })
        });
        let done = cells.argument_cells(params.len()).iter_mut().zip(exact);
        let done = done.fold(0, |count, (cell, value)| {
            *cell = value;
            count + 1
        });
        for (index, param) in params.iter().enumerate().skip(done) {
            let cell = self.convert_argument(index, param.ty)?;
            self.engine.vm.argument_cells(index + 1)[index] = cell;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn convert_argument(&mut self, index: usize, ty: Type) -> Result<u32, Interrupt> {
        let scope = self.script.scope();
        let Engine { vm: cells, lua: Some(lua) } = &mut self.engine else { return Ok(0) };
        lua.argument(cells, scope, index, ty).ok_or_else(|| lua.refusal(scope, index, ty))
    }

    /// The value of a native's result. A handle's id stays taken until its userdata is collected.
    #[inline]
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

impl Lua {
    /// An argument of the running host function as the cell of a `ty`, if it can be one.
    #[inline(always)]
    fn argument(
        &mut self,
        cells: &mut Cells,
        scope: &Scope,
        index: usize,
        ty: Type,
    ) -> Option<u32> {
        let value = self.vm.arguments().get(index).copied().unwrap_or(Value::NIL);
        match ty {
            Type::Integer => self.vm.to_integer(value).map(|whole| whole as u32),
            Type::Real => self.vm.to_real(value).map(Real::to_bits),
            Type::Boolean => Some(value.is_true().into()),
            Type::String => self.string(cells, value).map(|string| string.0),
            _ if value.is_nil() => Some(0),
            Type::Code if value.is_function() => self.callbacks.cell(&mut self.vm, value),
            Type::Code => None,
            _ => {
                let handle = self.vm.handle(value)?;
                (type_of(handle) == ty || scope.extends(type_of(handle), ty)).then_some(handle.id)
            }
        }
    }

    /// A script that takes a string apart gives it again and again, so the last one is tried first.
    fn string(&mut self, cells: &mut Cells, value: Value) -> Option<Str> {
        let text = self.vm.to_text(value).and_then(|text| self.vm.bytes(text))?;
        if cells.strings().get(self.last_string) != Some(text) {
            let text = &text[..memchr::memchr(0, text).unwrap_or(text.len())];
            let interned = cells.strings_mut().intern(text);
            self.last_string = interned.map_err(|reason| self.stop = Some(reason)).ok()?;
        }
        Some(self.last_string)
    }

    /// Why [`Self::argument`] gave nothing.
    #[cold]
    fn refusal(&mut self, scope: &Scope, index: usize, ty: Type) -> Interrupt {
        let given = self.vm.arguments().get(index).copied();
        let value = given.unwrap_or(Value::NIL);
        let got = match (given, self.vm.handle(value)) {
            (None, _) => "no value",
            (_, Some(handle)) => scope.type_name(type_of(handle)),
            _ => value.type_name(),
        };
        let text = match ty {
            Type::Integer if self.vm.to_real(value).is_some() => {
                "number has no integer representation".into()
            }
            Type::Integer | Type::Real => format!("number expected, got {got}"),
            Type::String if self.vm.to_text(value).is_some() => return Interrupt::Halt(Halt::Host),
            Type::String => format!("string expected, got {got}"),
            Type::Code if value.is_function() => "natives hold too many functions".into(),
            Type::Code => "function expected".into(),
            _ => format!("{} expected", scope.type_name(ty)),
        };
        Interrupt::BadArgument(index, text)
    }
}

pub(super) fn type_of(userdata: Userdata) -> Type {
    Type::Handle(HandleTypeId(userdata.ty))
}
